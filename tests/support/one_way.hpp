#pragma once

#include "ghostreef/maze/model/maze.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace ghostreef {

// No map file can make a one-way step yet, but nothing may rely on that.

using ClosedSteps = std::vector<std::pair<Tile, Direction>>;

Maze without_steps(Maze maze, ClosedSteps const& closed);

/// About one step in six, but never a tile's last.
ClosedSteps random_steps_of(Maze const& maze, std::uint64_t seed);

} // namespace ghostreef
