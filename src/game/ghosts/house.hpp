#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// A ghost that has just come out: in front of the door, facing along the corridor.
Actor leaving_doorstep(House const& house);

/// Calls the waiting ghosts whose time has come, and lets one at a time through the door.
void release_ghosts(State& state, Level const& level);

/// Walks a leaving or entering ghost. Returns whether it has arrived.
bool walk_through_door(Ghost& ghost, House const& house, Units distance);

} // namespace ghostreef
