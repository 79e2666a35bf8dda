#pragma once

#include "ghostreef/maze/model/maze.hpp"

namespace ghostreef {

/// Both are of the greatest size, with as much floor as is allowed.
Maze largest_room();
Maze largest_labyrinth();

} // namespace ghostreef
