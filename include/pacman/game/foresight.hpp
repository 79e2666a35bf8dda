#pragma once

#include "pacman/game/level.hpp"
#include "pacman/game/state.hpp"

#include <vector>

namespace pacman {

/// For each ghost, the tiles that it would walk if Pac-Man and the timers stood still: until it
/// reaches its target or starts to circle. One that has no target has no route.
std::vector<std::vector<Tile>> planned_routes(State const& state, Level const& level);

} // namespace pacman
