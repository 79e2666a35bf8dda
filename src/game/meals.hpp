#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// The player takes the dot, key or buoy on its tile, and the bonus that it touches.
void eat(State& state, Level const& level, Events& events);

/// The player eats every frightened ghost that it touches, and only then dies of any other.
void meet_ghosts(State& state, Level const& level, bool invincible, Events& events);

/// Puts back every power dot that has been eaten.
void return_power_dots(State& state, Maze const& maze);

} // namespace ghostreef
