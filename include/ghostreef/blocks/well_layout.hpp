#pragma once

namespace ghostreef {

/// A stretch of tiles along one axis.
struct TileSpan {
    int first = 0;
    int size = 0;

    friend constexpr bool operator==(TileSpan, TileSpan) = default;
};

/// How the cells of the generator's well lie on the tiles of the maze's left half.
///
/// Spans follow each other without a gap. A span is a cell's wall and then one tile of seam, to
/// its right or below it, so a lone cell's wall is `size - 1` tiles across. The last column
/// straddles the mirror line: its wall is tiles 13 and 14.
struct WellLayout {
    static constexpr int columns = 5;
    static constexpr int rows = 9;
    static constexpr int maze_width = 28;
    static constexpr int maze_height = 31;

    // Cells of 3 x 3 tiles fit only with one column of 2 and one row of 4.
    int narrow_column = 0;
    int tall_row = 0;

    [[nodiscard]] constexpr TileSpan column(int x) const {
        return {2 + 3 * x - int{x > narrow_column}, 3 - int{x == narrow_column}};
    }

    /// Rows above the well are negative, and so are their tiles.
    [[nodiscard]] constexpr TileSpan row(int y) const {
        return {2 + 3 * y + int{y > tall_row}, 3 + int{y == tall_row}};
    }
};

} // namespace ghostreef
