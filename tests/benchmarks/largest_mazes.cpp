#include "largest_mazes.hpp"

#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_reader.hpp"

#include <utility>
#include <vector>

namespace ghostreef {
namespace {

/// The first `max_walkable` of `tiles` as the floor of a map of the greatest size.
Maze largest_with(std::vector<Tile> const& tiles) {
    Map map;
    map.cells = {max_map_side, max_map_side, Cell::wall};
    for (int i = 0; i < max_walkable; ++i) map.cells[tiles.at(i)] = Cell::dot;
    map.cells[tiles.front()] = Cell::player;
    return check_map(std::move(map)).maze;
}

} // namespace

Maze largest_room() {
    constexpr int side = 64;
    std::vector<Tile> tiles(max_walkable);
    for (int i = 0; i < max_walkable; ++i) tiles[i] = {1 + i % side, 1 + i / side};
    return largest_with(tiles);
}

/// Each crossing joins the one above or the one to its left, and one in four joins both.
Maze largest_labyrinth() {
    Random random{1};
    std::vector<Tile> tiles;
    for (int y = 1; y < max_map_side - 1; y += 2) {
        for (int x = 1; x < max_map_side - 1; x += 2) {
            bool const both = random.below(4) == 0;
            bool const up = x == 1 || (y > 1 && random.below(2) == 0);
            if (y > 1 && (both || up)) tiles.push_back({x, y - 1});
            if (x > 1 && (both || !up)) tiles.push_back({x - 1, y});
            tiles.push_back({x, y});
        }
    }
    return largest_with(tiles);
}

} // namespace ghostreef
