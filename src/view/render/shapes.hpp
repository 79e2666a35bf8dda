#pragma once

#include "ghostreef/view/render/canvas.hpp"

namespace ghostreef {

/// A level or upright line with square ends.
void draw_segment(Canvas& canvas, Point from, Point to, int thickness, Color color);

/// `length` is the shaft's. Its thickness and head go by the size of a tile.
void draw_arrow(Canvas& canvas, Point from, Direction direction, int length, int tile_pixels,
                Color color);

} // namespace ghostreef
