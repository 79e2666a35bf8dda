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

void paint_antlers(Easel const& easel, Growth growth);
void paint_fan(Easel const& easel, Growth growth);
void paint_sponges(Easel const& easel, Growth growth);
void paint_anemone(Easel const& easel, Growth growth);
void paint_barnacles(Easel const& easel, Growth growth);
void paint_starfish(Easel const& easel, Growth growth);
void paint_grass(Easel const& easel, Growth growth);
void paint_scallop(Easel const& easel, Growth growth);
void paint_shoal(Easel const& easel, Growth growth);
void paint_urchin(Easel const& easel, Growth growth);
void paint_tube_worms(Easel const& easel, Growth growth);

/// Giant kelp: a stem with leaves on both sides.
void paint_stalk(Easel const& easel, Growth growth);

/// Cold lights on stems that droop.
void paint_lanterns(Easel const& easel, Growth growth);

/// A patch of cold sparks.
void paint_glimmer(Easel const& easel, Growth growth);

/// A few wavy blades. `sway` is an angle: the blades go once to and fro in a whole turn of it.
void paint_weed(Easel const& easel, Growth growth, float sway);

} // namespace ghostreef::scenery
