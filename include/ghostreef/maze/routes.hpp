#pragma once

#include "ghostreef/maze/maze.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

struct MazeRoute {
    std::vector<Direction> steps;
    std::vector<Tile> waypoints; ///< The start, each turn and the end. A wrap is no turn.
    int turns = 0;
};

/// A shortest route between two walkable tiles and, of those, one with the fewest turns.
/// With a `heading` it is for a ghost who has just arrived that way and reverses only in a dead
/// end.
MazeRoute shortest_route(Maze const& maze, Tile from, Tile to,
                         std::optional<Direction> heading = std::nullopt);

/// The fewest steps from `start`, with a full fuse, to an exit before the fuse burns out, if there
/// is a way. The grid may be of any size, and its edges wrap.
std::optional<int> fewest_fuse_steps(Grid<Cell> const& cells, Tile start, int full_fuse);

/// The same for a puzzle's own start and fuse: its par.
std::optional<int> fewest_fuse_steps(Maze const& maze);

/// What is left of the fuse after a step onto `cell`. At 0 the bomb explodes, even on a reset.
constexpr int fuse_after_step(int fuse, Cell cell, int full_fuse) {
    return cell == Cell::reset && fuse > 1 ? full_fuse : fuse - 1;
}

} // namespace ghostreef
