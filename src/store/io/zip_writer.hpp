#pragma once

#include <zlib.h>

#include <cstdint>
#include <deque>
#include <string>

namespace ghostreef {

/// Makes a zip in memory. libzip would compress all files in one call, which freezes a window, so
/// they are deflated here a slice at a time and handed to it ready.
class ZipWriter {
public:
    struct Member {
        std::string name;
        std::uint64_t size = 0;
        std::uint32_t crc = 0;
        std::string deflated{};
        std::size_t handed_over = 0;
    };

    ZipWriter();
    ~ZipWriter();
    ZipWriter(ZipWriter const&) = delete;
    ZipWriter& operator=(ZipWriter const&) = delete;

    /// `name` is UTF-8. What is left of the file before it is compressed first.
    void add(std::string name, std::string bytes);

    [[nodiscard]] bool has_slices_left() const { return has_slices_left_; }
    void compress_slice();

    /// Throws a `UserError`.
    std::string finish();

private:
    z_stream stream_{};
    std::deque<Member> members_;
    std::string bytes_; ///< Of the last member.
    bool has_slices_left_ = false;
};

} // namespace ghostreef
