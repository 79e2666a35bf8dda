#pragma once

#include "pacman/game/level.hpp"
#include "pacman/game/state.hpp"

namespace pacman {

/// Moves every ghost by one tick.
void move_ghosts(State& state, Level const& level);

} // namespace pacman
