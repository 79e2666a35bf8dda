#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// Gives a submarine this tick's presses, and moves it by one tick unless it is disabled.
void move_player(State const& state, Level const& level, Player& player, Input const& input,
                 Events& events);

} // namespace ghostreef
