#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// Gives the player this tick's presses, and moves it by one tick.
void move_player(State& state, Level const& level, Input const& input, Events& events);

} // namespace ghostreef
