#pragma once

#include "easel.hpp"
#include "terrain.hpp"

namespace ghostreef::scenery {

/// One wall tile as part of an old ship's side: planks, gaps that show its ribs, and rusty plates.
/// The palette's caps are its wood, rust and iron.
void paint_hulk(Easel const& easel, Tile tile, Outline const& wall, Palette const& palette);

} // namespace ghostreef::scenery
