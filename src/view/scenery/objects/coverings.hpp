#pragma once

#include "scenery/raster/raster_target.hpp"
#include "scenery/terrain.hpp"

namespace ghostreef::scenery {

// These run on from one wall tile to the next, over its stones.

/// An old ship's side: planks, gaps that show its ribs, and rusty plates. The palette's caps are
/// its wood, rust and iron.
void paint_hulk(RasterTarget const& raster, Tile tile, Outline const& wall, Palette const& palette);

/// Rippled sand, where the tile is a ledge.
void paint_drift(RasterTarget const& raster, Tile tile, Outline const& wall,
                 Palette const& palette);

} // namespace ghostreef::scenery
