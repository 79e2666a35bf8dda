#include "ghostreef/game/temper.hpp"

#include "ghost_modes.hpp"

namespace ghostreef {

void calm_down(State& state, Level const& level, Ghost& ghost) {
    ghost.mood = 0;
    int const places = static_cast<int>(level.maze().baits.size());
    if (level.character(ghost).temper.cause == Temper::Cause::bait && places > 1) {
        ghost.bait = (ghost.bait + 1 + state.random.below(places - 1)) % places;
    }
    react(ghost, Cue::mood_changed, state.life, level);
}

} // namespace ghostreef
