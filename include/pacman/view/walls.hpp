#pragma once

#include "pacman/maze/maze.hpp"
#include "pacman/view/image.hpp"

namespace pacman {

/// 1 if the picture needs a ring of tiles around the map, for edges that stop Pac-Man without a
/// wall in the grid; otherwise 0.
int wall_margin(Maze const& maze);

/// The walls as rounded neon outlines, and the door, on black. It includes the margin.
Image paint_walls(Maze const& maze, int tile_pixels, Color color);

/// Changes whenever the picture of the maze would.
std::size_t picture_version(Maze const& maze);

} // namespace pacman
