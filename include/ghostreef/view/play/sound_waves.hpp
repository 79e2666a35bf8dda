#pragma once

#include "ghostreef/view/render/canvas.hpp"

namespace ghostreef {

/// Arcs to the left and right of a round thing, as a sound is drawn.
void draw_sound_waves(Canvas& canvas, Point middle, int radius, int arcs, Color color, int alpha);

} // namespace ghostreef
