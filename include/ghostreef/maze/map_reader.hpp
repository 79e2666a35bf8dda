#pragma once

#include "ghostreef/maze/maze.hpp"
#include "ghostreef/maze/problem.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

struct CheckedMap {
    /// Fit for play only when `ok()`; otherwise as much as could be worked out, fit for a picture.
    Maze maze;
    std::vector<Problem> problems; ///< In the order of the file.

    /// Null when there is none.
    [[nodiscard]] Problem const* first_error() const;
    [[nodiscard]] bool ok() const { return first_error() == nullptr; }
};

/// Reads and checks the bytes of a map file. `file_stem` names a map that has no name of its own.
/// Without a `cast`, the map may name any ghosts.
CheckedMap read_map(std::string_view bytes, std::string_view file_stem = {},
                    CastIds const& cast = {});

/// Reads a map inside a replay. Spaces in it never part cells, since they did not in release 1.
CheckedMap read_recorded_map(std::string_view text);

/// The same checks for a map that is in no file. Its problems have tiles, but no place.
CheckedMap check_map(Map map);

} // namespace ghostreef
