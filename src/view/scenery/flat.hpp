#pragma once

#include "scenery/raster/raster_target.hpp"
#include "scenery/terrain.hpp"

namespace ghostreef::scenery {

/// Walls, the wreck, its hatch, kelp and the mouths of tunnels in the high-contrast look. Each has
/// a pattern of its own, so that none is known by its colour alone. The water is left as it is.
void paint_flat(RasterTarget const& raster, Terrain const& terrain);

/// The same look's water.
void paint_flat_water(RasterTarget const& raster);

/// One of its walls, `depth` tiles inside its outline.
void lay_flat_wall(RasterTarget const& raster, Pixel pixel, float depth);

} // namespace ghostreef::scenery
