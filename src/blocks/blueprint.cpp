#include "blueprint.hpp"

#include <string_view>

namespace ghostreef {
namespace {

// From top to bottom. The seam between two letters runs out through the wall: it is a tunnel.
constexpr auto side_patterns = std::to_array<std::string_view>({
    "...ab....",
    "....ab...",
    "...aab...",
    "...abb...",
    "..abb....",
    "....abb..",
    "..aab....",
    "..abbc...",
    "...abbc..",
    "..abbbc..",
    "...ab..c.",
    "..ab..c..",
    "..a..bc..",
    "..a.bc...",
    "...ab.c..",
    "..ab.cd..",
    ".ab..cd..",
    "..aab..c.",
});

// From the corner to the centre.
constexpr auto end_patterns =
    std::to_array<std::string_view>({"....x", "....x", "...x.", "...x.", "..x..", ".x..."});

/// An anchor in the narrow column would hang from a wall one tile thick.
std::string_view pick_end_pattern(Dice& dice, int narrow_column) {
    std::string_view pattern = dice.pick(end_patterns);
    while (pattern[narrow_column] != Blueprint::corridor) pattern = dice.pick(end_patterns);
    return pattern;
}

void mark_end(Blueprint& blueprint, int y, char letter, Dice& dice) {
    std::string_view const pattern = pick_end_pattern(dice, blueprint.layout.narrow_column);
    for (int x = 0; x < WellLayout::columns; ++x) {
        blueprint.marks[{x, y}] = pattern[x] == Blueprint::corridor ? pattern[x] : letter;
    }
}

Tile pick_tile_beside(TileSpan row, Dice& dice) {
    return {1, row.first + dice.below(row.size - 1)};
}

} // namespace

Blueprint draw_blueprint(Dice& dice) {
    Blueprint blueprint{{}, {WellLayout::columns, WellLayout::rows, Blueprint::inner}};
    // Both come before the house, which therefore never moves. A narrow first column leaves
    // hardly any way to pack the well.
    blueprint.layout.narrow_column = 1 + dice.below(house_cells.front().x - 1);
    blueprint.layout.tall_row = dice.below(house_cells.front().y);

    std::string_view const side = dice.pick(side_patterns);
    for (int y = 0; y < WellLayout::rows; ++y) blueprint.marks[{0, y}] = side[y];
    mark_end(blueprint, 0, 'y', dice);
    mark_end(blueprint, WellLayout::rows - 1, 'z', dice);
    blueprint.power_dots.front() = pick_tile_beside(blueprint.layout.row(0), dice);
    blueprint.power_dots.back() =
        pick_tile_beside(blueprint.layout.row(WellLayout::rows - 1), dice);
    return blueprint;
}

} // namespace ghostreef
