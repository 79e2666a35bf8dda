#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <vector>

namespace ghostreef {

/// For each ghost, the tiles that it would walk if the player and the timers stood still: until it
/// reaches its target or starts to circle. One that has no target, or is steered, has no route. One
/// that a sonar holds has the route that it will go on by.
std::vector<std::vector<Tile>> planned_routes(State const& state, Level const& level);

} // namespace ghostreef
