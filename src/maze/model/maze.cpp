#include "ghostreef/maze/model/maze.hpp"

#include <algorithm>

namespace ghostreef {

Tile Maze::nearest_walkable(Tile tile) const {
    return std::ranges::min(walkable, {},
                            [tile](Tile other) { return squared_distance(tile, other); });
}

} // namespace ghostreef
