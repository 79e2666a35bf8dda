#pragma once

#include "ghostreef/maze/model/map.hpp"

namespace ghostreef::reef {

/// The steps from `start` to each tile, or `unreachable`.
Grid<int> walk_from(Grid<Cell> const& cells, Tile start);

/// The most steps from one junction to the next.
int longest_stretch(Grid<Cell> const& cells);

} // namespace ghostreef::reef
