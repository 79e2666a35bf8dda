#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <optional>

namespace ghostreef {

/// A ghost's target tile; none makes it wander.
using Targeting = std::optional<Tile> (*)(State const&, Level const&, Ghost const&);

/// All that sets one ghost apart from the others.
struct Personality {
    Targeting scatter = nullptr;
    Targeting chase = nullptr;
    Ticks Life::* mood = nullptr; ///< It chases while this timer runs; without one, by the waves.
    bool fearless = false;
    bool scatters_by_table = false; ///< It must arrive, and straight lines can circle for ever.
};

Personality const& personality_of(GhostName name);

} // namespace ghostreef
