#pragma once

#include "ghostreef/store/io/files.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr std::size_t most_pack_entries = 4000; ///< Files and folders, hidden ones too.
inline constexpr std::size_t most_pack_bytes = std::size_t{32} << 20U; ///< Unpacked.
inline constexpr std::size_t most_pack_file_bytes = std::size_t{1} << 20U;

struct SizeLimits {
    std::size_t entries;
    std::size_t bytes; ///< Of a zip, and again unpacked.
};
inline constexpr SizeLimits pack_limits{most_pack_entries, most_pack_bytes};

/// A file in a folder or a zip.
struct PackEntry {
    std::string name; ///< As it is stored, in UTF-8.
    std::uint64_t size = 0;
    bool is_ordinary = true;   ///< Not a link, a pipe or a device.
    bool has_utf8_name = true; ///< Or else `name` may have other letters than were meant.

    /// For an ordinary entry. It throws a `UserError` rather than give much more than `size`.
    std::function<std::string()> read;
    std::optional<Path> file_on_disk{};
};

/// The files of a folder or a zip, and no others. Their names have `/` between folders and lack a
/// top folder that holds them all. What Windows and macOS add is left out.
class PackFiles {
public:
    /// Throws a `UserError` if it cannot be read, or is past a limit.
    explicit PackFiles(Path const& pack);

    /// The names of those that are maps by their ending, in natural order.
    [[nodiscard]] std::vector<std::string> maps() const;

    /// Those that end in `.toml`, but for the pack's own `pack.toml`.
    [[nodiscard]] std::vector<std::string> toml_files() const;

    /// A README, a licence and credits, with any ending.
    [[nodiscard]] std::vector<std::string> paperwork() const;

    /// Those that are none of the above.
    [[nodiscard]] std::vector<std::string> others() const;

    /// Names that two files have, but for letter case or accents.
    [[nodiscard]] std::vector<std::string> const& clashes() const { return clashes_; }

    /// Maps and TOML files that lie outside the folder of `pack.toml`, by their whole paths.
    [[nodiscard]] std::vector<std::string> const& left_out() const { return left_out_; }

    /// For a name as the pack spells it.
    [[nodiscard]] bool has_utf8_name(std::string_view name) const;

    [[nodiscard]] bool contains(std::string_view name) const;

    // These take a name as people type it: in any letter case, with either slash. They throw a
    // `UserError` if there is no such file, or if the name leads out of the pack.

    /// The name as the pack spells it.
    [[nodiscard]] std::string const& name_of(std::string_view name) const;
    [[nodiscard]] std::string read(std::string_view name) const;

    /// For a look at a file that the pack does not need. Empty if it cannot be read.
    [[nodiscard]] std::string read_if_possible(std::string_view name) const;

    /// None in a zip.
    [[nodiscard]] std::optional<Path> file_on_disk(std::string_view name) const;

private:
    struct File {
        std::string name;
        std::string key; ///< The same for all spellings of the name.
        PackEntry entry;
    };

    [[nodiscard]] std::vector<std::string>
    names_where(bool (*is_wanted)(std::string_view key)) const;
    [[nodiscard]] File const& find(std::string_view name) const;
    [[nodiscard]] std::string top_folder() const;
    void drop_top_folder();

    std::vector<File> files_;
    std::vector<std::string> left_out_;
    std::vector<std::string> clashes_;
};

} // namespace ghostreef
