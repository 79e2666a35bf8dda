#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <optional>

namespace ghostreef {

// How a hunter steers a ghost: with the submarine's turn buffer, and within a ghost's limits.

/// Hands the hunter the next ghost, if it asks for one or has none that can be steered.
void pass_control(Life& life, bool swap);

/// Gives the steered ghost this tick's keys. While a sonar holds it, the last press is kept.
void steer_controlled_ghost(State& state, Level const& level, Input const& input);

/// The way that the hunter sends its ghost from the centre that it is on, or else straight on.
/// None if that is not among `allowed`, and the ghost must choose for itself.
std::optional<Direction> steered_exit(GhostControl& ghost_control, Ghost const& ghost,
                                      Maze const& maze, DirectionSet allowed);

/// The ghost has turned by itself, so what was queued no longer lies ahead of it.
void note_own_turn(GhostControl& ghost_control);

} // namespace ghostreef
