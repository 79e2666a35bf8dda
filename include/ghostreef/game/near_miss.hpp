#pragma once

#include "ghostreef/game/state.hpp"

namespace ghostreef {

// A near miss: a submarine was threatened, and is now under way and no longer threatened. A
// ghost that a flash has stunned was not dodged, or each flash would pay for half of itself.

/// Lanes with a wall between them are two tiles apart, so a ghost this near is in the same one.
inline constexpr Units near_miss_gap = tile_units * 3 / 2;

/// A ghost that trails at just that gap crosses it again and again.
inline constexpr Ticks least_time_between_near_misses = 2 * ticks_per_second;

bool is_near(Ghost const& ghost, Position submarine, Maze const& maze);

// Both are of `life.submarine(index)`.
bool is_under_way(State const& state, int index);
bool is_threatened(State const& state, Maze const& maze, int index);

} // namespace ghostreef
