#pragma once

#include "pacman/game/input.hpp"
#include "pacman/game/level.hpp"
#include "pacman/game/state.hpp"

namespace pacman {

/// A fresh press: it reverses Pac-Man, turns him, queues a turn or cancels one.
void press(Pacman& pacman, Level const& level, Direction direction);

/// Pac-Man is on a centre: he takes his queued turn, or else obeys a held key.
void choose_at_centre(Pacman& pacman, Level const& level, DirectionList const& held);

} // namespace pacman
