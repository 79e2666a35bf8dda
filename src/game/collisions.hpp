#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// A submarine takes the dot, key or buoy on its tile, and the bonus that it touches.
void eat(State& state, Level const& level, Player& player, Events& events);

/// A submarine eats every frightened ghost that it touches, and only then is caught by any other.
void meet_ghosts(State& state, Level const& level, Player& player, bool invincible, Events& events);

/// The other's touch saves a disabled submarine, once no deadly ghost lies on it. Otherwise its
/// time runs on, and at the end a life is lost.
void tend_disabled(Life& life, Level const& level, Events& events);

/// Puts back every power dot that has been eaten.
void return_power_dots(State& state, Maze const& maze);

} // namespace ghostreef
