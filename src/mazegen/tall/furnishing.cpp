#include "tall/tall.hpp"

namespace ghostreef::tall {
namespace {

/// The corridor round the house and the ways up to it have no dots.
bool is_near_house(Tile tile, Blueprint const& blueprint) {
    WellLayout const& layout = blueprint.layout;
    return tile.x >= layout.column(blueprint.house.x - 1).first &&
           tile.y >= layout.row(blueprint.house.y - 1).first &&
           tile.y < layout.row(blueprint.house.bottom() + 1).first - 1;
}

void mark_places(Grid<Cell>& half, Blueprint const& blueprint) {
    auto const seam_above = [&](int row) {
        return Tile{half.width() - 1, blueprint.layout.row(row).first - 1};
    };
    half[seam_above(blueprint.house.bottom())] = Cell::bonus;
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

std::optional<Grid<Cell>> furnish(Grid<Cell> half, Blueprint const& blueprint, Dice& /*dice*/) {
    for (Tile const tile : half.find_all(Cell::dot)) {
        if (is_near_house(tile, blueprint)) half[tile] = Cell::floor;
    }
    mark_places(half, blueprint);
    return with_mirror_image(half);
}

} // namespace ghostreef::tall
