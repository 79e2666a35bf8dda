#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace ghostreef {

Path default_map_file(Folders const& folders);

/// The shipped maps and the user's own, in the order of their file names.
std::vector<Path> list_maps(Folders const& folders);

/// The files in both `maps/nightmare` folders, then any other maps that are puzzles.
std::vector<Path> list_puzzles(Folders const& folders);

/// A map's file, from its path or from the name of a known map.
Path find_map(std::string_view name_or_path, Folders const& folders);

/// A file that cannot be read has that as its error. Without a `cast`, any ghost may be named.
CheckedMap load_map(Path const& file, CastIds const& cast = {});

/// All problems of a map, as the command line prints them.
std::string describe_problems(CheckedMap const& checked, Path const& file);

/// With all its errors, and for a terminal its warnings too.
FileError map_error(CheckedMap const& checked, Path const& file);

/// Throws a `UserError` with all its problems unless the map is free of errors.
Maze load_sound_maze(Path const& file, CastIds const& cast = {});

/// The same, and also unless it is a puzzle.
Maze load_puzzle(Path const& file);

/// Whether a game of dots and ghosts can be played on it.
bool is_playable(CheckedMap const& checked);

/// A mode of free play: on the `chosen` maze, on every map that this cast can play, or on generated
/// ones.
ModePtr mode_for(ModeKind const& kind, std::optional<Maze> chosen, Folders const& folders,
                 CastIds const& cast = {});

} // namespace ghostreef
