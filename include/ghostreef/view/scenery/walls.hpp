#pragma once

#include "ghostreef/maze/model/maze.hpp"

namespace ghostreef {

/// 1 if the picture needs a ring of tiles around the map, for edges that stop the player without a
/// wall in the grid; otherwise 0.
int wall_margin(Maze const& maze);

/// Changes whenever the picture of the maze would.
std::size_t picture_version(Maze const& maze);

} // namespace ghostreef
