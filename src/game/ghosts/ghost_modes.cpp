#include "ghosts/ghost_modes.hpp"

#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/game/temper.hpp"

namespace ghostreef {
namespace {

GhostMode mode_at_large(Ghost const& ghost, Temper temper, Life const& life) {
    if (ghost.afraid) return GhostMode::frightened;
    bool const chasing = temper.is_timed()
                             ? ghost.mood > 0
                             : life.wave % 2 == 1 || life.lamp.is_brightest() || life.is_bold;
    return chasing ? GhostMode::chase : GhostMode::scatter;
}

} // namespace

[[gnu::noinline]] void react(Ghost& ghost, Cue cue, Life const& life, Level const& level) {
    Character const& character = level.character(ghost);
    bool at_large = ghost.mode != GhostMode::house && ghost.mode != GhostMode::eaten;

    switch (cue) {
    case Cue::called: ghost.house_state = HouseState::called; break;
    case Cue::door_is_clear: ghost.house_state = HouseState::leaving; break;
    case Cue::set_loose:
        ghost.house_state = HouseState::roaming;
        at_large = true;
        break;
    case Cue::wave_changed:
        // A hunter cannot see a wave coming, and would take the turn for a fault.
        if (at_large && !character.temper.is_timed() && !is_steered(life, ghost))
            ghost.must_reverse = true;
        break;
    case Cue::mood_changed: break;
    case Cue::power_dot:
        if (!character.fears_flare || ghost.mode == GhostMode::eaten) break;
        ghost.afraid = life.fright > 0;
        ghost.must_reverse = at_large;
        break;
    case Cue::fright_over: ghost.afraid = false; break;
    case Cue::caught:
        // One that is caught in the doorway goes straight back in.
        if (ghost.house_state == HouseState::leaving) ghost.house_state = HouseState::entering;
        ghost.mode = GhostMode::eaten;
        ghost.afraid = false;
        ghost.must_reverse = false;
        ghost.stun = 0;
        ghost.body = {.phase = ghost.body.phase};
        at_large = false;
        break;
    case Cue::bitten_bare:
        ghost.body = {.phase = static_cast<std::uint8_t>(ghost.body.phase + 1)};
        ghost.afraid = false;
        ghost.stun = regrowing_length;
        break;
    case Cue::reached_door: ghost.house_state = HouseState::entering; break;
    case Cue::reached_hall:
        ghost.mode = GhostMode::house;
        ghost.house_state = HouseState::leaving;
        break;
    case Cue::reached_start:
        ghost.house_state = HouseState::resting;
        ghost.rest = 0;
        break;
    }
    if (character.length > 0) ghost.must_reverse = false;
    if (at_large) ghost.mode = mode_at_large(ghost, character.temper, life);
}

[[gnu::noinline]] void cue_all(Life& life, Level const& level, Cue cue) {
    for (Ghost& ghost : life.ghosts()) react(ghost, cue, life, level);
}

void calm_down(Ghost& ghost, int next_bait, Life const& life, Level const& level) {
    ghost.mood = 0;
    ghost.bait = next_bait;
    react(ghost, Cue::mood_changed, life, level);
}

} // namespace ghostreef
