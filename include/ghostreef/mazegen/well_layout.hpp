#pragma once

#include <limits>

namespace ghostreef {

/// A stretch of tiles along one axis.
struct TileSpan {
    int first = 0;
    int size = 0;

    friend constexpr bool operator==(TileSpan, TileSpan) = default;
};

/// How the cells of the generator's well lie on the tiles of the maze.
///
/// Spans follow each other without a gap. A span is a cell's wall and then one tile of seam, to
/// its right or below it, so a lone cell's wall is `size - 1` tiles across.
struct WellLayout {
    static constexpr int none = std::numeric_limits<int>::max();

    int columns = 0;
    int rows = 0;
    /// Whether the well is only the maze's left half. Its last column straddles the mirror line.
    bool is_mirrored = false;
    // A cell is 3 x 3 tiles, but one column may have 2 and one row 4.
    int narrow_column = none;
    int tall_row = none;

    [[nodiscard]] constexpr TileSpan column(int x) const {
        return {2 + 3 * x - int{x > narrow_column}, 3 - int{x == narrow_column}};
    }

    /// Rows above the well are negative, and so are their tiles.
    [[nodiscard]] constexpr TileSpan row(int y) const {
        return {2 + 3 * y + int{y > tall_row}, 3 + int{y == tall_row}};
    }

    /// The tiles that the well covers, with the outer wall.
    [[nodiscard]] constexpr int width() const {
        return column(is_mirrored ? columns - 1 : columns).first + 1;
    }
    [[nodiscard]] constexpr int height() const { return row(rows).first + 1; }
};

} // namespace ghostreef
