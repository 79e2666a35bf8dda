#pragma once

#include "ghostreef/maze/model/maze.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

struct MazeRoute {
    std::vector<Direction> steps;
    std::vector<Tile> waypoints; ///< The start, each turn and the end. A wrap is no turn.
    int turns = 0;
};

/// A shortest route between two walkable tiles, if there is any, and, of those, one with the fewest
/// turns. With a `heading` it is for a ghost who has just arrived that way and reverses only in a
/// dead end.
std::optional<MazeRoute> shortest_route(Maze const& maze, Tile from, Tile to,
                                        std::optional<Direction> heading = std::nullopt);

} // namespace ghostreef
