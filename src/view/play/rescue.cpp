#include "play/rescue.hpp"

#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>

namespace ghostreef {

void draw_rescue(Canvas& canvas, Camera const& camera, Position position, bool faces_left,
                 int percent, int seat) {
    constexpr int lamp_dies = 20;
    constexpr int lifts_off = 46;
    constexpr int fades = 84;

    int const risen = std::max(percent - lifts_off, 0);
    position.y -= risen * risen * tile_units / 900;
    bool const lit = percent < lamp_dies;
    bool const shudders =
        lit && !canvas.display_options.reduced_flashing && !canvas.display_options.still_water;
    if (shudders) position.x += (percent / 3 % 2 == 0 ? 1 : -1) * tile_units / 16;
    Point const centre = camera.pixel(position);
    int const alpha = std::clamp(255 * (100 - percent) / (100 - fades), 0, 255);

    if (percent >= float_opens) {
        // Its lines stay on the tower while it fills.
        int const size = std::min(40 + (percent - float_opens) / 3 * 15, 100);
        canvas.sprite(scaled({&sheets::rescue_float}, size),
                      centre - Point{0, camera.tile * (40 + size * 62 / 100) / 100}, camera.cell(),
                      alpha);
    }
    Pose const drooping{faces_left, std::min(percent / 6, 3) * 5};
    if (lit) {
        canvas.sprite({&sheets::beam, 0, drooping}, centre, camera.cell(),
                      255 - 255 * percent / lamp_dies);
    }
    canvas.sprite(dented_sprite(drooping, lit, seat), centre, camera.cell(), alpha);
}

} // namespace ghostreef
