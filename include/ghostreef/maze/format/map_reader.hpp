#pragma once

#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/maze/model/maze.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

struct CheckedMap {
    /// Fit for play only when `ok()`; otherwise as much as could be worked out, fit for a picture.
    Maze maze;
    std::vector<Problem> problems; ///< In the order of the file.
    Place goal_key{};              ///< For what the rules find wrong with them.
    Place air_key{};
    int unknown_cells = 0;

    /// Null when there is none.
    [[nodiscard]] Problem const* first_error() const { return first_error_in(problems); }
    [[nodiscard]] bool ok() const { return first_error() == nullptr; }
};

/// Reads and checks the bytes of a map file. `file_stem` names a map that has no name of its own.
/// Without a `cast`, the map may name any ghosts.
CheckedMap read_map(std::string_view bytes, std::string_view file_stem = {},
                    CastIds const& cast = {});

/// Reads a map inside a replay. Spaces in it never part cells, since they did not in release 1.
CheckedMap read_recorded_map(std::string_view text);

/// Whether the file that was read is a map, sound or not, and no other text: it has a start with
/// room to move, and at most a slip or two among its cells.
bool is_a_map(CheckedMap const& read);

/// Even a damaged or a newer replay says what it is, so it need not be parsed.
bool calls_itself_a_replay(std::string_view bytes);

/// The same checks for a map that is in no file. Its problems have tiles, but no place.
CheckedMap check_map(Map map, CastIds const& cast = {});

} // namespace ghostreef
