#include "ghostreef/view/scenery/walls.hpp"

#include "ghostreef/view/render/color.hpp"

#include <functional>
#include <string_view>

namespace ghostreef {

int wall_margin(Maze const& maze) {
    int margin = 0;
    each_edge(maze, [&](Tile edge, Direction out) {
        if (maze.is_walkable(edge) && !maze.adjoins(edge, out)) margin = 1;
    });
    return margin;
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
