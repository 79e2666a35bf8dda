#pragma once

#include "ghostreef/pilot/distance_cache.hpp"

namespace ghostreef {

// A pilot always steers `life.player`. These show it a game for two in that way, and without the
// keys that the other seat has pressed.

/// For a Hunt's diver.
State divers_view(State const& state);

/// For one of a crew. What lies nearer to its partner is left out, so that it goes for other dots,
/// unless that leaves it nothing to fetch.
State crew_view(State const& state, Level const& level, DistanceCache& cache, int seat);

} // namespace ghostreef
