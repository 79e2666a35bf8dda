#pragma once

#include "lumps.hpp"

namespace ghostreef::scenery {

/// The height of a backdrop, in tiles.
inline constexpr int backdrop_rows = 15;

/// Banks of rock and coral, which rise towards the sides. Tile 0,0 is at the middle
/// of the foot, and the sides are `half_width` tiles from it.
void paint_banks(Easel const& easel, float half_width, Lumps const& lumps);

} // namespace ghostreef::scenery
