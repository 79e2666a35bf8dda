#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Whether the player's next centre is a junction with a real choice: at least two of its corridors
/// are ones whose far end he reaches before any ghost that hunts him could.
bool faces_fork(State const& state, Level const& level);

} // namespace ghostreef
