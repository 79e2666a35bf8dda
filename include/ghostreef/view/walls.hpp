#pragma once

#include "ghostreef/maze/maze.hpp"
#include "ghostreef/view/image.hpp"

namespace ghostreef {

/// 1 if the picture needs a ring of tiles around the map, for edges that stop the player without a
/// wall in the grid; otherwise 0.
int wall_margin(Maze const& maze);

/// The walls as rounded neon outlines, and the door, on black. It includes the margin.
Image paint_walls(Maze const& maze, int tile_pixels, Color color);

/// Changes whenever the picture of the maze would.
std::size_t picture_version(Maze const& maze);

} // namespace ghostreef
