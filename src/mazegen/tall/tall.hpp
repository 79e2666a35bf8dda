#pragma once

#include "recipe.hpp"

#include <array>

/// A maze of 28 x 31 tiles, mirrored, with the house in the middle. Stored Endless games name these
/// mazes by their seeds alone, so no roll of the dice and no rule here may change.
namespace ghostreef::tall {

inline constexpr int columns = 5;
inline constexpr int rows = 9;
inline constexpr int centre_column = columns - 1;
/// The player starts on the seam above this cell.
inline constexpr Tile cell_below_player{centre_column, 7};

inline constexpr auto colors = std::to_array<Rgb>({
    {0x3c, 0x64, 0xff},
    {0x21, 0xb4, 0xff},
    {0x21, 0xe6, 0xd2},
    {0x32, 0xdc, 0x50},
    {0xa0, 0xe6, 0x28},
    {0xff, 0xb4, 0x28},
    {0xff, 0x78, 0x28},
    {0xff, 0x46, 0x5a},
    {0xff, 0x82, 0xc8},
    {0xe6, 0x46, 0xff},
    {0x96, 0x64, 0xff},
});

Blueprint draw_blueprint(std::uint64_t seed, Dice& dice);
bool last_piece_has_style(Packing const& packing);
std::optional<Grid<Cell>> furnish(Grid<Cell> half, Blueprint const& blueprint, Dice& dice);

inline constexpr Recipe recipe{.name_prefix = "Endless ",
                               .colors = colors,
                               .fewest_dots = 200,
                               .most_dots = 320,
                               .draw_blueprint = draw_blueprint,
                               .last_piece_has_style = last_piece_has_style,
                               .furnish = furnish};

} // namespace ghostreef::tall
