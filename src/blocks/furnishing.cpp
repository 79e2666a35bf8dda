#include "furnishing.hpp"

#include "masonry.hpp"

namespace ghostreef {
namespace {

/// The corridor round the house and the ways up to it have no dots, as in the arcade.
bool is_near_house(Tile tile, WellLayout layout) {
    return tile.x >= layout.column(house_cells.front().x - 1).first &&
           tile.y >= layout.row(house_cells.front().y - 1).first &&
           tile.y < layout.row(house_cells.back().y + 2).first - 1;
}

/// A tunnel runs from the edge to the first side opening.
void mark_tunnel(Grid<Cell>& half, int y) {
    auto const is_walled_in = [&](int x) {
        return half[{x, y - 1}] == Cell::wall && half[{x, y + 1}] == Cell::wall;
    };
    for (int x = 0; is_walled_in(x); ++x) half[{x, y}] = Cell::tunnel;
}

void mark_places(Grid<Cell>& half, Blueprint const& blueprint) {
    auto const seam_above = [&](int row) {
        return Tile{half.width() - 1, blueprint.layout.row(row).first - 1};
    };
    half[door_tile] = Cell::door;
    half[seam_above(house_cells.back().y + 1)] = Cell::bonus;
    half[seam_above(cell_below_player.y)] = Cell::player;
    for (Tile const tile : blueprint.power_dots) half[tile] = Cell::power_dot;
}

Grid<Cell> with_mirror_image(Grid<Cell> const& half) {
    Grid<Cell> whole{2 * half.width(), half.height()};
    half.for_each_tile([&](Tile tile) {
        whole[tile] = half[tile];
        whole[{whole.width() - 1 - tile.x, tile.y}] = half[tile];
    });
    return whole;
}

} // namespace

Grid<Cell> furnish(Grid<int> const& walls, Blueprint const& blueprint) {
    Grid<Cell> half{walls.width(), walls.height(), Cell::wall};
    for (Tile const tile : walls.find_all(Packing::nobody)) {
        half[tile] = is_near_house(tile, blueprint.layout) ? Cell::floor : Cell::dot;
    }
    for (int y = 0; y < half.height(); ++y) {
        if (half[{0, y}] != Cell::wall) mark_tunnel(half, y);
    }
    mark_places(half, blueprint);
    return with_mirror_image(half);
}

} // namespace ghostreef
