#include "reef/reef.hpp"

#include <algorithm>
#include <string_view>

namespace ghostreef::reef {
namespace {

constexpr int house_width = 3;
constexpr int house_height = 2;

/// For each tunnel, the number of rows of cells above it.
constexpr auto tunnel_patterns =
    std::to_array<std::string_view>({"2", "3", "4", "13", "14", "14", "24", "24"});

Blueprint with_house_at(int column) {
    constexpr WellLayout layout{columns, rows};
    Patch const house{column, rows - house_height, house_width, house_height};
    Patch const room{layout.column(house.x).first + 1, layout.row(house.y).first + 1, 6, 4};
    Patch const door{room.x + 2, room.y - 1, 2, 1};
    Blueprint blueprint{layout, {columns, rows, Blueprint::corridor}, house, room, door};
    for (Tile const cell : Patch{1, 1, columns - 2, rows - 2}.tiles()) {
        blueprint.marks[cell] = Blueprint::inner;
    }
    return blueprint;
}

/// Gives each of the cells an anchored piece of its own, unless that would crowd the house or
/// another anchor: pieces that join the outer wall must not touch.
void anchor_if_clear(Blueprint& blueprint, Patch cells, char first_letter) {
    Patch const around{cells.x - 2, cells.y - 2, cells.width + 4, cells.height + 4};
    auto const is_taken = [&](Tile cell) {
        return blueprint.marks.contains(cell) &&
               (blueprint.is_anchor(cell) || blueprint.house.contains(cell));
    };
    if (std::ranges::any_of(around.tiles(), is_taken)) return;
    for (Tile const cell : cells.tiles()) blueprint.marks[cell] = first_letter++;
}

/// A tunnel is a gap in the side wall or, between two anchored pieces, a channel of kelp.
void add_tunnels(Blueprint& blueprint, Dice& dice) {
    std::string_view const pattern = dice.pick(tunnel_patterns);
    for (char const digit : pattern) {
        blueprint.tunnels.push_back(blueprint.layout.row(digit - '0').first - 1);
    }
    for (int const x : {0, columns - 1}) {
        int const row_above = dice.pick(pattern) - '1';
        if (dice.below(3) == 0)
            anchor_if_clear(blueprint, {x, row_above, 1, 2}, x == 0 ? 'a' : 'c');
    }
}

/// Rocks on the sea bed and under the surface break up the corridor that runs round the reef.
void add_outcrops(Blueprint& blueprint, Dice& dice) {
    char letter = 'e';
    for (int const y : {rows - 1, rows - 1, 0}) {
        int const x = 2 + dice.below(columns - 4);
        if (dice.below(4) > 0) anchor_if_clear(blueprint, {x, y, 1, 1}, letter++);
    }
}

} // namespace

Blueprint draw_blueprint(std::uint64_t seed, Dice& dice) {
    constexpr int last_place = columns - house_width;
    int const from_side = dice.below(last_place / 2 + 1);
    Blueprint blueprint = with_house_at(seed % 2 == 1 ? from_side : last_place - from_side);
    add_tunnels(blueprint, dice);
    add_outcrops(blueprint, dice);
    return blueprint;
}

} // namespace ghostreef::reef
