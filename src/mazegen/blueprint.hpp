#pragma once

#include "ghostreef/maze/model/grid.hpp"
#include "ghostreef/mazegen/well_layout.hpp"

#include <vector>

namespace ghostreef {

/// A rectangle of tiles, or of the well's cells.
struct Patch {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }

    [[nodiscard]] constexpr bool contains(Tile tile) const {
        return tile.x >= x && tile.x < right() && tile.y >= y && tile.y < bottom();
    }

    [[nodiscard]] std::vector<Tile> tiles() const {
        std::vector<Tile> all(width * height);
        for (int i = 0; i < width * height; ++i) all[i] = {x + i % width, y + i / width};
        return all;
    }
};

/// What is settled before the first piece falls.
struct Blueprint {
    static constexpr char inner = ' ';
    static constexpr char corridor = '.';

    WellLayout layout;
    /// For each cell: `inner`; `corridor` if one runs between it and the outer wall; or a letter.
    /// The cells with one letter belong to one piece, which is anchored: it joins the outer wall.
    Grid<char> marks;
    Patch house; ///< In cells. The rest is in tiles.
    Patch room;
    Patch door;
    std::vector<int> tunnels{};     ///< The rows that run out through the side walls.
    std::vector<Tile> power_dots{}; ///< Those whose place does not depend on the walls.

    [[nodiscard]] bool is_anchor(Tile cell) const {
        return marks[cell] != inner && marks[cell] != corridor;
    }

    [[nodiscard]] bool is_at_side(Tile cell) const {
        return cell.x == 0 || (!layout.is_mirrored && cell.x == layout.columns - 1);
    }
};

} // namespace ghostreef
