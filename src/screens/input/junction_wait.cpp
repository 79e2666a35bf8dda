#include "input/junction_wait.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "widgets/seat_figures.hpp"
#include "widgets/way_marks.hpp"

namespace ghostreef {

bool JunctionWait::holds(GameRun const& run, Seats const& seats) {
    bool waits = false;
    for (int seat = 0; seat < most_seats; ++seat) {
        awaited_[seat] =
            seats.is_person(seat) ? assist_.awaits(run, seat, seats.pressed(seat)) : std::nullopt;
        waits = waits || awaited_[seat].has_value();
    }
    waited_ = waits ? waited_ + 1 : 0;
    return waits;
}

void JunctionWait::stop() {
    awaited_ = {};
    waited_ = 0;
}

std::vector<Hint> JunctionWait::hints(Seats const& seats) const {
    std::vector<Hint> hints;
    if (waited_ < ticks_per_second) return hints;
    for (int seat = 0; seat < most_seats; ++seat) {
        std::optional<Junction> const& junction = awaited_[seat];
        if (!junction) continue;
        Hint hint = seats.steering_hint(seat);
        std::erase_if(hint.buttons, [&](Button button) {
            std::optional<Direction> const way = direction_of(button);
            return !way || !junction->ways.contains(*way);
        });
        hint.action = hint.device ? tr("Time waits for {}", player_name(seat))
                                  : tr("Time waits. Choose a way");
        hint.on_touch = Hint::OnTouch::words;
        hints.push_back(std::move(hint));
    }
    return hints;
}

void JunctionWait::draw(Stage const& stage, GameDisplay const& display, GameRun const& run) const {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (std::optional<Junction> const& junction = awaited_[seat])
            draw_open_ways(stage, display.camera(stage, run.level().maze(), seat), run.state(),
                           *junction, seat, waited_);
    }
}

} // namespace ghostreef
