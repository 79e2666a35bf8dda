#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// What things count for in one search, in `dot_worth`. The level's goal decides.
struct Weights {
    int urgency = 1; ///< A power dot, and the vote of all that is worth a journey.
    int dot = 1;
    int quarry = 0; ///< A ghost, in a hunt.
    int clearing = 0;
    int kept_power_dot = 0; ///< For the worst of a frenzy.
    int greed = 1;          ///< How many times its usual worth a bonus or a ghost has.
};

/// `stalled_ticks` is how long the goal has come no nearer.
Weights weights_in(State const& state, Level const& level, Ticks stalled_ticks);

} // namespace ghostreef
