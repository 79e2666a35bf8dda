#pragma once

#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {

// What ships leave behind. It is placed as growths are.

void paint_ribs(RasterTarget const& raster, Growth growth);
void paint_spar(RasterTarget const& raster, Growth growth);
void paint_cask(RasterTarget const& raster, Growth growth);
void paint_anchor(RasterTarget const& raster, Growth growth);
void paint_port(RasterTarget const& raster, Growth growth);

/// It hangs from its root.
void paint_chain(RasterTarget const& raster, Growth growth);

} // namespace ghostreef::scenery
