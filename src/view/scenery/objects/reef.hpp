#pragma once

#include "scenery/habitat.hpp"
#include "scenery/terrain.hpp"

namespace ghostreef::scenery {

/// Every solid tile as a heap of stones, with coral or its like where the light falls, and growths
/// on that.
void paint_reef(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps);

/// Stones and coral over the wreck's keel and ends, once it is painted.
void bury_wreck(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps);

} // namespace ghostreef::scenery
