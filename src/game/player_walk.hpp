#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Gives the player this tick's presses, and moves it by one tick.
void move_player(Life& life, Level const& level, Input const& input);

} // namespace ghostreef
