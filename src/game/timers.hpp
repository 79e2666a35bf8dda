#pragma once

#include "pacman/game/level.hpp"
#include "pacman/game/state.hpp"

namespace pacman {

/// Counts one tick of play off fright, the waves, the rush, the anger, the fruit and the patience
/// of those in the house.
void run_timers(State& state, Level const& level);

/// Starts fright and Friendy's anger afresh, and ends Greendy's rush.
void start_fright(State& state, Level const& level);

} // namespace pacman
