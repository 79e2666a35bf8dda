#pragma once

#include "scenery/raster/chance.hpp"
#include "scenery/raster/raster_target.hpp"

namespace ghostreef::scenery {

/// Something alive on the rock. It keeps within `size` of its root.
struct Growth {
    Vec root;
    float size = 1;
    Ramp ramp;
    Dice dice;
};

void paint_antlers(RasterTarget const& raster, Growth growth);
void paint_fan(RasterTarget const& raster, Growth growth);
void paint_sponges(RasterTarget const& raster, Growth growth);
void paint_anemone(RasterTarget const& raster, Growth growth);
void paint_barnacles(RasterTarget const& raster, Growth growth);
void paint_starfish(RasterTarget const& raster, Growth growth);
void paint_grass(RasterTarget const& raster, Growth growth);
void paint_scallop(RasterTarget const& raster, Growth growth);
void paint_shoal(RasterTarget const& raster, Growth growth);
void paint_urchin(RasterTarget const& raster, Growth growth);
void paint_tube_worms(RasterTarget const& raster, Growth growth);

/// Giant kelp: a stem with leaves on both sides.
void paint_stalk(RasterTarget const& raster, Growth growth);

/// Cold lights on stems that droop.
void paint_lanterns(RasterTarget const& raster, Growth growth);

/// A patch of cold sparks.
void paint_glimmer(RasterTarget const& raster, Growth growth);

/// A few wavy blades. `sway` is an angle: the blades go once to and fro in a whole turn of it.
void paint_weed(RasterTarget const& raster, Growth growth, float sway);

} // namespace ghostreef::scenery
