#pragma once

#include "ghostreef/view/scenes/chart_view.hpp"
#include "scenery/raster/raster_target.hpp"

namespace ghostreef::scenery {

/// The sky over row 0, the waves on it, and the ship that lies at tile 0,0.
void paint_surface(RasterTarget const& raster, Sky sky);

/// Only the waterline and the ship, for the high-contrast look.
void paint_flat_surface(RasterTarget const& raster);

} // namespace ghostreef::scenery
