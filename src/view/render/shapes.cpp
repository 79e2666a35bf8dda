#include "render/shapes.hpp"

#include <algorithm>
#include <cstdlib>

namespace ghostreef {

void draw_segment(Canvas& canvas, Point from, Point to, int thickness, Color color) {
    canvas.fill({std::min(from.x, to.x) - thickness / 2, std::min(from.y, to.y) - thickness / 2,
                 std::abs(to.x - from.x) + thickness, std::abs(to.y - from.y) + thickness},
                color);
}

void draw_arrow(Canvas& canvas, Point from, Direction direction, int length, int tile_pixels,
                Color color) {
    auto const along = [&](int pixels) {
        Tile const step = offset(direction, pixels);
        return from + Point{step.x, step.y};
    };
    draw_segment(canvas, from, along(length), 2 * std::max(tile_pixels / 8, 1), color);
    int const head = tile_pixels * 2 / 5;
    for (int i = 0; i < head; ++i) {
        int const breadth = 2 * (head - i);
        canvas.fill(centred_on(along(length + i),
                               is_horizontal(direction) ? Size{1, breadth} : Size{breadth, 1}),
                    color);
    }
}

} // namespace ghostreef
