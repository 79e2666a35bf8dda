#pragma once

#include "pacman/game/step.hpp"

namespace pacman {

/// Pac-Man eats the dot on his tile and the fruit that he touches.
void eat(State& state, Level const& level, Events& events);

/// Pac-Man eats every blue ghost that he touches, and only then dies of any other.
void meet_ghosts(State& state, Level const& level, bool invincible, Events& events);

} // namespace pacman
