#include "timers.hpp"

#include "ghost_modes.hpp"
#include "ghostreef/game/step.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Returns whether the timer ran out in this tick.
bool count_down(Ticks& timer) {
    if (timer == 0) return false;
    --timer;
    return timer == 0;
}

void run_waves(Life& life, Level const& level) {
    if (life.wave == std::ssize(level.waves())) return;
    if (life.wave_age == level.waves()[life.wave]) {
        ++life.wave;
        life.wave_age = 0;
        cue_all(life, Cue::wave_changed);
    }
    ++life.wave_age;
}

void end_rush(State& state, Level const& level) {
    Life& life = state.life;
    life.rush = 0;
    int const places = static_cast<int>(level.maze().baits.size());
    if (places > 1) life.bait = (life.bait + 1 + state.random.below(places - 1)) % places;
    cue_all(life, Cue::mood_changed);
}

} // namespace

void run_timers(State& state, Level const& level) {
    Life& life = state.life;
    if (life.fright == 0) run_waves(life, level);
    if (count_down(life.fright)) cue_all(life, Cue::fright_over);
    if (count_down(life.rush)) end_rush(state, level);
    if (count_down(life.anger)) cue_all(life, Cue::mood_changed);
    count_down(life.bonus);
    life.since_last_dot = std::min(life.since_last_dot + 1, level.release().patience);
}

void start_fright(State& state, Level const& level) {
    Life& life = state.life;
    if (life.rush > 0) end_rush(state, level);
    life.fright = level.difficulty().fright;
    life.ghosts_eaten = 0;
    if (level.plays(GhostName::friendy)) life.anger = level.rules().ghosts.friendy_anger;
    cue_all(life, Cue::power_dot);
}

bool fright_flashes(State const& state, Level const& level) {
    Ticks const flash = level.rules().ghosts.flash;
    Ticks const left = state.life.fright;
    return left > 0 && left <= level.difficulty().flashes * flash && (left - 1) % flash < flash / 2;
}

} // namespace ghostreef
