#pragma once

#include "format/map_outline.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// The most cells that a message lists, or that the window asks about.
inline constexpr std::size_t most_open_cells = 100;

/// All the cells of a grid that are spelled alike.
struct CellKind {
    std::u32string text;
    std::optional<Cell> cell; ///< None if nothing says what it means.
    std::vector<Tile> tiles{};
    bool has_twin = false; ///< A letter that the grid has in both cases, and both are read alike.
};

struct CellCensus {
    std::vector<CellKind> kinds; ///< In reading order, and without blanks.
    bool is_foreign = false;     ///< Not even its walls are known.
};

/// Among unknown numbers the digits 1 to 6 are unknown too, though alone they are ghosts. So are
/// doors, gates and whirlpools on the edge of a foreign grid.
CellCensus take_census(MapOutline const& outline);

/// Puts the census's tiles on a grid of floor. An unknown cell is an error, and stands in as a wall
/// on the edge and as floor elsewhere.
void read_tiles(CellCensus const& census, Grid<Cell>& cells, Findings& findings);

} // namespace ghostreef
