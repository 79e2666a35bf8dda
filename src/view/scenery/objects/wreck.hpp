#pragma once

#include "scenery/raster/raster_target.hpp"
#include "scenery/terrain.hpp"

namespace ghostreef::scenery {

inline constexpr Ramp timber{{16, 18, 22}, {98, 74, 50}, {172, 146, 100}};

inline constexpr float plank_width = 0.34F;

/// The light on planking: each plank has its own tone, its grain, and a dark seam around it.
/// `strake` counts the planks from the top.
float plank_light(RasterTarget const& raster, float x, float strake);

/// The ship's side, broken open on its hold. It fills a house of any shape.
void paint_wreck(RasterTarget const& raster, Terrain const& terrain, Wreck const& wreck);

/// A grating on each door tile, also where there is no house behind it.
void paint_hatches(RasterTarget const& raster, Terrain const& terrain);

/// Masts, sails and bowsprit. They stand in the haze behind the maze, so they bar no lane.
void paint_rigging(RasterTarget const& raster, Wreck const& wreck);

} // namespace ghostreef::scenery
