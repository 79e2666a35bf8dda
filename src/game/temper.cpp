#include "ghostreef/game/temper.hpp"

#include "ghost_modes.hpp"

namespace ghostreef {

void calm_down(Ghost& ghost, int next_bait, Life const& life, Level const& level) {
    ghost.mood = 0;
    ghost.bait = next_bait;
    react(ghost, Cue::mood_changed, life, level);
}

} // namespace ghostreef
