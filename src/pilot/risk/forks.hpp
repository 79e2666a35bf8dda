#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Whether the player's next centre is a junction with a real choice: at least two of its corridors
/// are ones whose far end it reaches before any ghost that hunts it could.
bool faces_fork(State const& state, Level const& level, Distances& distances);

} // namespace ghostreef
