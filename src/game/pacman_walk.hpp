#pragma once

#include "pacman/game/input.hpp"
#include "pacman/game/level.hpp"
#include "pacman/game/state.hpp"

namespace pacman {

/// Gives Pac-Man this tick's presses, and moves him by one tick.
void move_pacman(Life& life, Level const& level, Input const& input);

} // namespace pacman
