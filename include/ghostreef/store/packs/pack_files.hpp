#pragma once

#include "ghostreef/store/io/files.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr std::size_t most_pack_entries = 4000; ///< Files and folders, hidden ones too.
inline constexpr std::size_t most_pack_bytes = std::size_t{32} << 20U; ///< Unpacked.
inline constexpr std::size_t most_pack_file_bytes = std::size_t{1} << 20U;

class PackSource;

/// The files of a folder or a zip, and no others. Their names have `/` between folders and lack a
/// top folder that holds them all. What Windows and macOS add is left out.
class PackFiles {
public:
    /// Throws a `UserError` if it cannot be read, or is past a limit.
    explicit PackFiles(Path const& pack);
    ~PackFiles();
    PackFiles(PackFiles const&) = delete;
    PackFiles& operator=(PackFiles const&) = delete;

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
        std::string key;   ///< The same for all spellings of the name.
        std::size_t entry; ///< In the source.
    };

    [[nodiscard]] File const& find(std::string_view name) const;
    [[nodiscard]] std::string top_folder() const;
    void drop_top_folder();

    std::unique_ptr<PackSource> source_;
    std::vector<File> files_;
    std::vector<std::string> left_out_;
    std::vector<std::string> clashes_;
};

} // namespace ghostreef
