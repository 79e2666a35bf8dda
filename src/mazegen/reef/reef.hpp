#pragma once

#include "recipe.hpp"

#include <array>

/// A reef of 39 x 21 tiles, not mirrored, with the house on the sea bed.
namespace ghostreef::reef {

inline constexpr int columns = 12;
inline constexpr int rows = 6;

/// Warm and soft, to stand out from green water and leave the bright colours to the ghosts.
inline constexpr auto colors = std::to_array<Rgb>({
    {0xe8, 0x83, 0x6b}, // salmon
    {0xd9, 0x62, 0x5a}, // red coral
    {0xe0, 0x7c, 0x96}, // sea fan
    {0xc4, 0x6c, 0xa8}, // orchid
    {0x9c, 0x7c, 0xcc}, // sea plume
    {0xe6, 0x96, 0x50}, // cup coral
    {0xd2, 0xa8, 0x5a}, // elkhorn
    {0xdc, 0xa0, 0x8c}, // shell
});

/// Odd seeds have the house in the left half and even seeds in the right, so that it moves from
/// each level to the next.
Blueprint draw_blueprint(std::uint64_t seed, Dice& dice);
bool last_piece_has_style(Packing const& packing);
std::optional<Grid<Cell>> furnish(Grid<Cell> cells, Blueprint const& blueprint, Dice& dice);

inline constexpr Recipe recipe{.name_prefix = "Reef ",
                               .colors = colors,
                               .fewest_dots = 250,
                               .most_dots = 340,
                               .draw_blueprint = draw_blueprint,
                               .last_piece_has_style = last_piece_has_style,
                               .furnish = furnish};

} // namespace ghostreef::reef
