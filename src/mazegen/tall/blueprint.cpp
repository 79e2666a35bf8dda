#include "tall/tall.hpp"

#include <string_view>

namespace ghostreef::tall {
namespace {

constexpr Patch house{3, 3, 2, 2};
constexpr Patch room{11, 13, 3, 3};
constexpr Patch door{13, 12, 1, 1};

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

void mark_side(Blueprint& blueprint, std::string_view pattern) {
    for (int y = 0; y < rows; ++y) {
        blueprint.marks[{0, y}] = pattern[y];
        if (y > 0 && blueprint.is_anchor({0, y - 1}) && blueprint.is_anchor({0, y}) &&
            pattern[y - 1] != pattern[y]) {
            blueprint.tunnels.push_back(blueprint.layout.row(y).first - 1);
        }
    }
}

void mark_end(Blueprint& blueprint, int y, char letter, Dice& dice) {
    std::string_view const pattern = pick_end_pattern(dice, blueprint.layout.narrow_column);
    for (int x = 0; x < columns; ++x) {
        blueprint.marks[{x, y}] = pattern[x] == Blueprint::corridor ? pattern[x] : letter;
    }
}

Tile pick_tile_beside(TileSpan row, Dice& dice) {
    return {1, row.first + dice.below(row.size - 1)};
}

} // namespace

Blueprint draw_blueprint(std::uint64_t /*seed*/, Dice& dice) {
    Blueprint blueprint{
        {columns, rows, true}, {columns, rows, Blueprint::inner}, house, room, door};
    // Both come before the house, which therefore never moves. A narrow first column leaves
    // hardly any way to pack the well.
    blueprint.layout.narrow_column = 1 + dice.below(house.x - 1);
    blueprint.layout.tall_row = dice.below(house.y);

    mark_side(blueprint, dice.pick(side_patterns));
    mark_end(blueprint, 0, 'y', dice);
    mark_end(blueprint, rows - 1, 'z', dice);
    // Beside the top and the bottom corner cell, which are never anchored.
    for (int const y : {0, rows - 1}) {
        blueprint.power_dots.push_back(pick_tile_beside(blueprint.layout.row(y), dice));
    }
    return blueprint;
}

} // namespace ghostreef::tall
