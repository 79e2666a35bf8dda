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

/// Such as `legend: 0=? 1=?`, for the cells that can be named.
std::string legend_to_fill_in(std::vector<CellKind const*> const& kinds);

} // namespace ghostreef
