#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

// Only for a map with a lamp. Each is called once in a tick of play.

/// Before anyone moves, for the seats that press: a step of the charge is spent on the tool.
void spend_lamp(State& state, Level const& level, Input const& diver, Input const& other,
                Events& events);

/// After all else: pearls and near misses charge it, and idling drains it.
void charge_lamp(State& state, Level const& level, Events& events);

} // namespace ghostreef
