#pragma once

#include "map_outline.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// A cell that the file does not explain, and what it may stand for.
struct Guess {
    std::u32string text;
    std::vector<Tile> tiles;
    Cell cell = Cell::dot;
};

/// Meanings under which the map plays, if there are any, for the unknown cells of the outline. A
/// digit is open to a new meaning too where the map lacks walls or a start, and `-` and all that
/// is not in the basic alphabet where it lacks walls. `known` has the tiles of all other cells.
std::vector<Guess> guess_legend(MapOutline const& outline, Grid<Cell> const& known);

/// Such as `legend: 1=# 0=.`.
std::string legend_line(std::vector<Guess> const& guesses);

/// Whether a `legend` line that is copied from a message would name this cell.
bool can_be_named(std::u32string_view cell);

} // namespace ghostreef
