#pragma once

#include "ghostreef/maze/model/maze.hpp"

#include <cstdint>

namespace ghostreef {

/// A small playable maze, the same for a seed everywhere. A few dozen seeds bring dead ends, open
/// rooms, wraps both ways, tunnels, no-up tiles, named ghosts, and doors on every side or no house.
Maze random_maze(std::uint64_t seed);

/// The same with currents, whirlpools, keys, gates and buoys wherever the checker lets them be, and
/// by turns each goal, with and without air.
Maze random_maze_with_all_tiles(std::uint64_t seed);

} // namespace ghostreef
