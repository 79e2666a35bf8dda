#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Counts one tick of play off fright, the waves, the rush, the anger, the bonus and the patience
/// of those in the house.
void run_timers(State& state, Level const& level);

/// Starts fright and Friendy's anger afresh, and ends Greendy's rush.
void start_fright(State& state, Level const& level);

} // namespace ghostreef
