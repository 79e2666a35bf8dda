#pragma once

#include "scenery/raster/raster_target.hpp"
#include "scenery/terrain.hpp"

namespace ghostreef::scenery {

void paint_kelp(Easel const& easel, Terrain const& terrain);

/// Where a lane wraps, it runs into the dark past a pair of glowing arrowheads.
void paint_mouths(Easel const& easel, Terrain const& terrain);

} // namespace ghostreef::scenery
