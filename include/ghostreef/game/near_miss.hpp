#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

// A near miss: a submarine was threatened, and is now under way and no longer threatened. A
// ghost that a fitting has dealt with was not dodged.

/// Lanes with a wall between them are two tiles apart, so a ghost this near is in the same one.
inline constexpr Units near_miss_gap = tile_units * 3 / 2;

/// A ghost that trails at just that gap crosses it again and again.
inline constexpr Ticks least_time_between_near_misses = 2 * ticks_per_second;

bool is_near(Ghost const& ghost, Position submarine, Maze const& maze);

// Both are of `life.submarine(index)`.
bool is_under_way(State const& state, int index);
bool is_threatened(State const& state, Level const& level, int index);

} // namespace ghostreef
