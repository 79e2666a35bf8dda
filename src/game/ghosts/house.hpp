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

/// For so many ticks `release_ghosts` will do nothing, unless a dot is eaten.
Ticks ticks_without_release(State const& state, Level const& level);

/// How far `walk_through_door` takes a ghost straight on, short of a turn or its goal.
Units room_in_doorway(Ghost const& ghost, House const& house);

} // namespace ghostreef
