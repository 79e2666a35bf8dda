#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// Or takes it away. Where there is no lamp, it does nothing.
void add_charge(Life& life, Level const& level, int charge);

/// Last in a tick: runs of pearls and near misses charge the lamp and set off fittings, and idling
/// drains it.
void charge_lamp(State& state, Level const& level, Events& events);

} // namespace ghostreef
