#pragma once

#include "ghostreef/maze/model/map.hpp"

namespace ghostreef {

/// The exit with the fewest steps to a walkable `target`, for a ghost that has arrived at `tile`
/// moving `heading`. It is a fresh search of the bare grid, and shares no code with the tables.
Direction exit_by_search(Grid<Cell> const& cells, Tile tile, Direction heading, Tile target);

} // namespace ghostreef
