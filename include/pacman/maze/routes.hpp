#pragma once

#include "pacman/maze/maze.hpp"

#include <optional>

namespace pacman {

/// The fewest steps between two walkable tiles, for one who may turn round anywhere.
int fewest_steps(Maze const& maze, Tile from, Tile to);

/// The fewest steps from a puzzle's start to an exit before the fuse burns out, if there is a way.
std::optional<int> fewest_fuse_steps(Maze const& maze);

} // namespace pacman
