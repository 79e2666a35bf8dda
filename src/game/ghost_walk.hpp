#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Moves every ghost by one tick.
void move_ghosts(State& state, Level const& level);

} // namespace ghostreef
