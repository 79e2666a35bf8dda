#include "timers.hpp"

#include "ghostreef/game/step.hpp"
#include "ghosts/ghost_modes.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

void run_waves(Life& life, Level const& level) {
    if (life.wave == std::ssize(level.waves())) return;
    if (life.wave_age == level.waves()[life.wave]) {
        ++life.wave;
        life.wave_age = 0;
        cue_all(life, level, Cue::wave_changed);
    }
    ++life.wave_age;
}

/// If the mood came from a bait, chance puts the next one somewhere else.
[[gnu::noinline]] void end_mood(State& state, Level const& level, Ghost& ghost) {
    int const places = static_cast<int>(level.maze().baits.size());
    bool const moves = level.character(ghost).temper.cause == Temper::Cause::bait && places > 1;
    int const bait =
        moves ? (ghost.bait + 1 + state.random.below(places - 1)) % places : ghost.bait;
    calm_down(ghost, bait, state.life, level);
}

/// A flare rouses some ghosts, and makes those that fear it forget their bait.
void see_flare(State& state, Level const& level, Ghost& ghost) {
    Character const& character = level.character(ghost);
    if (character.temper.cause == Temper::Cause::flare) {
        ghost.mood = character.temper.length;
    } else if (ghost.mood > 0 && character.fears_flare &&
               character.temper.cause == Temper::Cause::bait) {
        end_mood(state, level, ghost);
    }
    react(ghost, Cue::power_dot, state.life, level);
}

} // namespace

void run_timers(State& state, Level const& level) {
    Life& life = state.life;
    if (life.fright == 0) run_waves(life, level);
    if (count_down(life.fright)) cue_all(life, level, Cue::fright_over);
    if (life.any_slot([](Ghost const& ghost) { return ghost.mood > 0; })) {
        for (Ghost& ghost : life.ghosts()) {
            if (count_down(ghost.mood)) end_mood(state, level, ghost);
        }
    }
    count_down(life.bonus);
    count_down(life.sonar);
    life.since_last_dot = std::min(life.since_last_dot + 1, level.patience());
}

void start_fright(State& state, Level const& level, Ticks length) {
    state.life.fright = length;
    state.life.ghosts_eaten = 0;
    for (Ghost& ghost : state.life.ghosts()) see_flare(state, level, ghost);
}

void sound_alarm(Life& life, Level const& level) {
    for (Ghost& ghost : life.ghosts()) {
        Temper const temper = level.character(ghost).temper;
        if (temper.cause != Temper::Cause::key) continue;
        ghost.mood = temper.length;
        react(ghost, Cue::mood_changed, life, level);
    }
}

bool fright_flashes(State const& state, Level const& level) {
    Ticks const flash = level.rules().ghosts.flash;
    Ticks const left = state.life.fright;
    return left > 0 && left <= level.difficulty().flashes * flash && (left - 1) % flash < flash / 2;
}

} // namespace ghostreef
