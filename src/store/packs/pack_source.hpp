#pragma once

#include "ghostreef/store/packs/pack_files.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// A folder or a zip, as a list of entries.
class PackSource {
public:
    struct Entry {
        std::string name; ///< As it is stored, in UTF-8.
        std::uint64_t size = 0;
        bool is_ordinary = true;   ///< Not a link, a pipe or a device.
        bool has_utf8_name = true; ///< Or else `name` may have other letters than were meant.
    };

    PackSource() = default;
    virtual ~PackSource() = default;
    PackSource(PackSource const&) = delete;
    PackSource& operator=(PackSource const&) = delete;

    /// Without the folders.
    [[nodiscard]] std::vector<Entry> const& entries() const { return entries_; }

    /// Of an ordinary entry. It throws a `UserError` rather than give much more than its size.
    [[nodiscard]] virtual std::string read(std::size_t entry) const = 0;
    [[nodiscard]] virtual std::optional<Path> file_on_disk(std::size_t entry) const = 0;

protected:
    /// Each throws a `UserError` as soon as the pack is past a limit.
    static void check_entry_count(std::uint64_t count);
    void add(Entry entry);

private:
    std::vector<Entry> entries_;
    std::uint64_t bytes_ = 0;
};

std::unique_ptr<PackSource> open_pack_folder(Path const& folder);
std::unique_ptr<PackSource> open_pack_zip(Path const& zip);

/// Whether a file or folder of this name is hidden, or was added by Windows or macOS.
bool is_clutter(std::string_view name);

} // namespace ghostreef
