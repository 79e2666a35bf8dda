#pragma once

#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {

// What rock grows by itself. It is placed as living growths are.

void paint_crystals(RasterTarget const& raster, Growth growth);
void paint_stalagmites(RasterTarget const& raster, Growth growth);

/// They hang from their root.
void paint_stalactites(RasterTarget const& raster, Growth growth);

/// A chimney with a hot mouth, and its smoke.
void paint_vent(RasterTarget const& raster, Growth growth);

/// A crack with heat in it.
void paint_fissure(RasterTarget const& raster, Growth growth);

} // namespace ghostreef::scenery
