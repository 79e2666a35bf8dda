#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/hud/banner.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/phases.hpp"

#include <utility>

namespace ghostreef {

void GameView::follow_phases(Level const& level, Events const& events) {
    if (banner_ && ++banner_->age >= banner_time) banner_.reset();
    std::optional<std::uint8_t> const slot = announced_ghost(before_, now_, level, events);
    if (!slot) return;
    banner_ = Banner{*slot};
    moments_.add_roar(now_.life.ghost_slots[*slot]);
}

void GameView::follow_bite(Level const& level, Events const& events) {
    Ghost const* const ghost = bitten_ghost(before_, now_);
    if (ghost == nullptr) return;
    BodyTiles const body{level, *ghost};
    Position const tail = body.empty() ? ghost->position : centre_of(body.tail());
    Player const& biter = nearest_submarine(now_, level.maze(), tail);
    moments_.add_bite(biter.position, biter.heading);
    if (events.ghost) return; // The points float up with those of the burst.
    std::int64_t const points = events.ghost_points + take_bite_points();
    scores_.push_back({biter.position, "+" + grouped(points), ink::glow, now_.tick,
                       1 + ghost->body.bitten / 4, points});
}

std::int64_t GameView::take_bite_points() {
    std::int64_t points = 0;
    for (FloatingScore const& score : scores_) points += score.bites;
    std::erase_if(scores_, [](FloatingScore const& score) { return score.bites > 0; });
    return points;
}

void GameView::burst_along(Level const& level, Ghost ghost) {
    // One that has been bitten bare bursts, tile after tile, along the way that it has come.
    bool const is_bare = pieces_left(level, ghost) == 0;
    if (is_bare) ghost.body.laid = std::exchange(ghost.body.bitten, 0);
    for (Ticks age = 0; Tile const tile : BodyTiles{level, ghost}) {
        bursts_.add(
            {.sheet = &sheets::burst, .position = centre_of(tile), .role = ghost.role, .age = age});
        if (is_bare) age -= 3;
    }
}

void GameView::draw_banner(Stage const& stage, Level const& level) const {
    if (!banner_ || now_.phase >= Phase::dying) return;
    Ghost const& ghost = now_.life.ghost_slots[banner_->ghost];
    draw_phase_banner(stage, level.rules().cast, ghost.role, ghost.body.phase, banner_->age);
}

} // namespace ghostreef
