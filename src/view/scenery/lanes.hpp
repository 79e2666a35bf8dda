#pragma once

#include "scenery/raster/raster_target.hpp"
#include "scenery/terrain.hpp"

namespace ghostreef::scenery {

void paint_kelp(RasterTarget const& raster, Terrain const& terrain);

/// Where a lane wraps, it runs into the dark past a pair of glowing arrowheads.
void paint_mouths(RasterTarget const& raster, Terrain const& terrain);

} // namespace ghostreef::scenery
