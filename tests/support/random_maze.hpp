#pragma once

#include "ghostreef/maze/maze.hpp"

#include <cstdint>

namespace ghostreef {

/// A small playable maze, the same for a seed everywhere. A few dozen seeds bring dead ends, open
/// rooms, wraps both ways, tunnels, no-up tiles, named ghosts, and doors on every side or no house.
Maze random_maze(std::uint64_t seed);

} // namespace ghostreef
