#include "widgets/seat_figures.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/sprites/figures.hpp"

namespace ghostreef {

std::string player_name(int seat) {
    return tr("Player {}", seat + 1);
}

std::string seating_name(Seating seating) {
    return has_hunter(seating) ? tr("Hunt") : tr("Crew");
}

std::string title_for(Seating seating, std::string const& title) {
    return seat_count(seating) == 1 ? title : seating_name(seating) + ": " + title;
}

void draw_hunter(Stage const& stage, std::span<Character const> cast, int seat, Point centre,
                 int cell, std::int64_t tick, Direction heading) {
    stage.sprite(animated({&sheets::helm, 0, {}, seat_color(seat)}, tick), centre, cell);
    if (!cast.empty())
        draw_ghost(stage, cast, 0, centre, cell, tick, GhostState::swimming, heading);
}

} // namespace ghostreef
