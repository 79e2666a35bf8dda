#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// Plays one imagined tick of a game for two, with `keys` for `life.player` and a guess at what the
/// other seat does. In a crew, to be disabled is reported as a death.
Events step_with_other_seat(State& state, Level const& level, Input const& keys);

/// The way from its next centre by which a ghost comes soonest to the submarine.
Direction way_to_diver(State const& state, Level const& level, Ghost const& ghost);

} // namespace ghostreef
