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
    float sway = 0; ///< An angle: weed goes once to and fro in a whole turn of it.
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

/// A few wavy blades.
void paint_weed(RasterTarget const& raster, Growth growth);

// What rock grows by itself. It is placed as living growths are.

void paint_crystals(RasterTarget const& raster, Growth growth);
void paint_stalagmites(RasterTarget const& raster, Growth growth);

/// They hang from their root.
void paint_stalactites(RasterTarget const& raster, Growth growth);

/// A chimney with a hot mouth, and its smoke.
void paint_vent(RasterTarget const& raster, Growth growth);

/// A crack with heat in it.
void paint_fissure(RasterTarget const& raster, Growth growth);

// What ships leave behind. It is placed as growths are.

void paint_ribs(RasterTarget const& raster, Growth growth);
void paint_spar(RasterTarget const& raster, Growth growth);
void paint_cask(RasterTarget const& raster, Growth growth);
void paint_anchor(RasterTarget const& raster, Growth growth);
void paint_port(RasterTarget const& raster, Growth growth);

/// It hangs from its root.
void paint_chain(RasterTarget const& raster, Growth growth);

} // namespace ghostreef::scenery
