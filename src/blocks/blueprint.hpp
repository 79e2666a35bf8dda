#pragma once

#include "dice.hpp"
#include "ghostreef/blocks/well_layout.hpp"
#include "ghostreef/maze/grid.hpp"

#include <array>

namespace ghostreef {

inline constexpr int centre_column = WellLayout::columns - 1;
inline constexpr std::array<Tile, 4> house_cells{{{3, 3}, {4, 3}, {3, 4}, {4, 4}}};
/// The player starts on the seam above this cell.
inline constexpr Tile cell_below_player{centre_column, 7};

/// What is settled before the first piece falls.
struct Blueprint {
    static constexpr char inner = ' ';
    static constexpr char corridor = '.';

    WellLayout layout;
    /// For each cell: `inner`; `corridor` if one runs between it and the outer wall; or a letter.
    /// The cells with one letter belong to one piece, which is anchored: it joins the outer wall.
    Grid<char> marks;
    /// Beside the top and the bottom corner cell, which are never anchored.
    std::array<Tile, 2> power_dots{};

    [[nodiscard]] bool is_anchor(Tile cell) const {
        return marks[cell] != inner && marks[cell] != corridor;
    }
};

Blueprint draw_blueprint(Dice& dice);

} // namespace ghostreef
