#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "packing.hpp"

namespace ghostreef {

/// Whether a wall stands both above and below the tile.
bool is_in_level_corridor(Grid<Cell> const& cells, Tile tile);

/// The sides on which floor lies, also across the edge.
DirectionSet open_sides(Grid<Cell> const& cells, Tile tile);

/// Whose wall stands on each tile: a piece's, the house's, the outer wall's or nobody's.
Grid<int> wall_owners(Packing const& packing);

/// Those walls with the house hollowed out, the tunnels opened and a dot on all other floor.
Grid<Cell> lay_masonry(Grid<int> const& owners, Blueprint const& blueprint);

} // namespace ghostreef
