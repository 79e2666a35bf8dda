#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Counts one tick of play off fright, the waves, the ghosts' moods, the bonus, the sonar and the
/// patience of those in the house.
void run_timers(State& state, Level const& level);

/// Starts fright afresh, and lets each ghost answer the flare in its own way.
void start_fright(State& state, Level const& level, Ticks length);

/// Rouses the ghosts that a key wakes.
void sound_alarm(Life& life, Level const& level);

} // namespace ghostreef
