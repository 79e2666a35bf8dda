#pragma once

#include "ghostreef/game/level.hpp"

namespace ghostreef {

/// Plays at once up to `most` ticks with no input, but only those in which nothing happens: pauses,
/// and play in which everyone goes straight on and no timer runs out. Returns how many. It decides
/// nothing and leaves the state as `step` would, which a test checks.
Ticks coast(State& state, Level const& level, Ticks most);

} // namespace ghostreef
