#pragma once

#include "pacman/maze/maze.hpp"

#include <cstdint>

namespace pacman {

/// A small playable maze, the same for a seed everywhere. A few dozen seeds bring dead ends, open
/// rooms, wraps both ways, tunnels, no-up tiles, named ghosts, and doors on every side or no house.
Maze random_maze(std::uint64_t seed);

} // namespace pacman
