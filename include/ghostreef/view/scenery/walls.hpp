#pragma once

#include "ghostreef/maze/model/maze.hpp"

namespace ghostreef {

/// Calls `visit(Tile, Direction)` for each tile at the map's edge, with the way out from it.
template <class Visit>
void each_edge(Maze const& maze, Visit const& visit) {
    for (int x = 0; x < maze.width(); ++x) {
        visit(Tile{x, 0}, Direction::up);
        visit(Tile{x, maze.height() - 1}, Direction::down);
    }
    for (int y = 0; y < maze.height(); ++y) {
        visit(Tile{0, y}, Direction::left);
        visit(Tile{maze.width() - 1, y}, Direction::right);
    }
}

/// 1 if the picture needs a ring of tiles around the map, for edges that stop the player without a
/// wall in the grid; otherwise 0.
int wall_margin(Maze const& maze);

/// Changes whenever the picture of the maze would.
std::size_t picture_version(Maze const& maze);

} // namespace ghostreef
