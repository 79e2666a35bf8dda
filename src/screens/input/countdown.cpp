#include "input/countdown.hpp"

#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "widgets/way_marks.hpp"

namespace ghostreef {

bool Countdown::holds(Mixer& mixer) {
    if (!is_running()) return false;
    if (left_-- % ticks_per_second == 0) mixer.play(Sound::countdown);
    return true;
}

void Countdown::draw(Stage const& stage, GameDisplay const& display, GameRun const& run,
                     Seats const& seats) const {
    // Before its first tick, the dialog that interrupted the game still lies over it.
    if (!is_running() || left_ == length) return;
    bool is_low = false;
    for (int seat = most_seats - 1; seat >= 0; --seat) {
        if (!seats.is_person(seat)) continue;
        Camera const camera = display.camera(stage, run.level().maze(), seat);
        Position const place = place_of_seat(run.state(), seat);
        draw_ring_round(stage, camera, place, seat, left_, length);
        is_low = camera.pixel(place).y >= camera.field.centre().y;
    }
    // The number keeps clear of the player's surroundings.
    Rect const box = centred_on({stage_middle, is_low ? 110 : stage.from_foot(450)}, {72, 72});
    draw_plaque(stage, box);
    stage.text(std::to_string((left_ + ticks_per_second - 1) / ticks_per_second), box.centre(),
               {ink::brass, Align::centre, TextSize::heading});
}

} // namespace ghostreef
