#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

namespace ghostreef {

/// A text that only grows. A copy shares all but its end, so it costs the same at any length.
class MoveLog {
public:
    void append(char letter) {
        if (size_ == recent_.size()) seal();
        recent_[size_++] = letter;
    }

    [[nodiscard]] std::string text() const;

private:
    using Letters = std::array<char, 111>;

    struct Chunk {
        Chunk(std::shared_ptr<Chunk> before, Letters const& own)
            : earlier(std::move(before)), letters(own) {}
        ~Chunk();
        Chunk(Chunk const&) = delete;
        Chunk& operator=(Chunk const&) = delete;

        std::shared_ptr<Chunk> earlier;
        Letters letters;
    };

    void seal();

    std::shared_ptr<Chunk> sealed_;
    Letters recent_{};
    std::uint8_t size_ = 0;
};

} // namespace ghostreef
