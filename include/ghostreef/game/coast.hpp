#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/level.hpp"

namespace ghostreef {

/// Plays at once up to `most` ticks, the first with that input and the others with none, but only
/// those in which nothing happens: pauses, and play in which the ghosts go straight on, nothing is
/// taken or met, and no timer runs out. Returns how many. It decides nothing, and leaves the state
/// as `step` would, which a test checks.
Ticks coast(State& state, Level const& level, Input const& first, Ticks most);

} // namespace ghostreef
