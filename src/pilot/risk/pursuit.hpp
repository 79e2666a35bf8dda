#pragma once

#include "ghostreef/pilot/voting/voters.hpp"

namespace ghostreef {

/// How closely the roused ghosts follow: up to `dot_worth` for each. Running wins no lead over
/// them, and with one close behind there is no turning back from what chance sends the other way.
Worth pursuit(State const& state, Level const& level, Distances& distances);

/// Whether a frenzy that the player cannot outrun is still to come. Power dots are kept for it.
bool awaits_frenzy(State const& state, Level const& level);

} // namespace ghostreef
