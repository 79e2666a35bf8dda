#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/winnable.hpp"
#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// A problem of a pack, in one of its files.
struct PackProblem {
    std::string file; ///< Its name in the pack. Empty if it is about the pack as a whole.
    Problem problem;
};

struct PackDive {
    DiveEntry entry;
    Maze maze{}; ///< Of a broken dive, as much as could be read. Its map always has a name.
    std::optional<GameSetup> setup{};    ///< With its `DiveTerms` and seed. None if it is broken.
    std::vector<PackProblem> problems{}; ///< Of its table in `pack.toml`, its rules and its map.
    std::optional<Path> file{};          ///< The map's, in a folder pack.
    std::optional<PlayTerms> terms{};    ///< Also of a broken dive, unless its rules are.
    std::string rules_name{};            ///< A shipped set, or a file as the pack spells it.
    std::vector<std::string> pictures{}; ///< The files that sound rules use, likewise.
    std::string echo{};                  ///< The bottle with the maker's run, unopened.

    /// The first error, in words that suit a window. Empty unless it is broken.
    [[nodiscard]] std::string error() const;
};

struct Pack {
    Path path;
    std::string name; ///< Its own, or else that of its folder or zip.
    std::string author{};
    std::string ending{};
    std::vector<PackDive> dives{};       ///< None if the pack is refused as a whole.
    std::vector<PackProblem> problems{}; ///< Those that belong to no dive.
    bool is_empty = false;               ///< It is refused only for having no map.

    /// The first error among those, in the form of a dive's. Empty if there is none.
    [[nodiscard]] std::string error() const;

    /// The values of its `pack.toml`, or of one that would say the same.
    [[nodiscard]] PackManifest manifest() const;
};

inline constexpr std::string_view echoes_folder = "echoes";

/// The name in its pack of the file with the maker's run of the dive with that `dive_id`.
std::string echo_file_of(std::string_view signature);

/// Reads a folder or a zip. Whatever is wrong with it is among its problems.
Pack load_pack(Path const& path, Folders const& folders);

/// The name that `load_pack` would give it, without reading any map.
std::string pack_name(Path const& path);

/// One of the pack's files as a path, also in a zip.
std::string shown_in_pack(Path const& pack, std::string const& file);

/// The problems as the command line prints them.
std::string describe_problems(std::vector<PackProblem> const& problems, Path const& pack);

/// With the errors among `problems`, and for a terminal the warnings too.
FileError pack_error(std::vector<PackProblem> const& problems, Path const& pack);

/// The warnings among them, each in words that suit a window.
std::vector<std::string> warnings_in(std::vector<PackProblem> const& problems);

} // namespace ghostreef
