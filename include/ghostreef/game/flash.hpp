#pragma once

#include "ghostreef/game/state.hpp"

namespace ghostreef {

inline constexpr Ticks stun_length = 4 * ticks_per_second;

/// How many tiles a flash lights in a straight line from a tile, as the gates stand.
int flash_reach(State const& state, Maze const& maze, Tile from, Direction way);

/// Stuns the ghosts that it lights, all four ways, and any that is just round a corner.
void flash(State& state, Maze const& maze, Position from);

} // namespace ghostreef
