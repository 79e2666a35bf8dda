#pragma once

#include "ghostreef/blocks/generator.hpp"
#include "packing.hpp"

#include <vector>

namespace ghostreef {

/// The owner of the outer wall's tiles, beside those that `Packing` names.
inline constexpr int outer_wall = -3;

/// Whose wall stands on each tile of the left half. Corridors, the door and the room behind it
/// are `Packing::nobody`'s.
Grid<int> lay_walls(Packing const& packing);

/// One owner's walls as rectangles that do not overlap.
std::vector<WallRect> rectangles_of(Grid<int> const& walls, int owner);

inline constexpr Tile door_tile{13, 12};

} // namespace ghostreef
