#include "ghostreef/view/scenery/walls.hpp"

#include "ghostreef/view/render/color.hpp"

#include <functional>
#include <string_view>

namespace ghostreef {
namespace {

/// Whether the player can stand on `tile` and the map's edge stops him going `side`.
bool is_stopped_by_edge(Maze const& maze, Tile tile, Direction side) {
    return maze.is_walkable(tile) && !maze.map.cells.contains(tile + offset(side)) &&
           !maze.adjoins(tile, side);
}

} // namespace

int wall_margin(Maze const& maze) {
    for (int x = 0; x < maze.width(); ++x) {
        if (is_stopped_by_edge(maze, {x, 0}, Direction::up) ||
            is_stopped_by_edge(maze, {x, maze.height() - 1}, Direction::down))
            return 1;
    }
    for (int y = 0; y < maze.height(); ++y) {
        if (is_stopped_by_edge(maze, {0, y}, Direction::left) ||
            is_stopped_by_edge(maze, {maze.width() - 1, y}, Direction::right))
            return 1;
    }
    return 0;
}

std::size_t picture_version(Maze const& maze) {
    Grid<Cell> const& cells = maze.map.cells;
    if (cells.size() == 0) return 0;
    std::string_view const characters{reinterpret_cast<char const*>(&cells[{0, 0}]),
                                      static_cast<std::size_t>(cells.size())};
    std::size_t version = std::hash<std::string_view>{}(characters);
    for (std::size_t const part :
         {std::size_t{opaque(maze.map.color).argb()}, static_cast<std::size_t>(cells.width()),
          static_cast<std::size_t>(maze.map.water)})
        version = version * 16'777'619 + part;
    return version;
}

} // namespace ghostreef
