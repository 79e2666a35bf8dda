#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// A fresh press: it reverses the player, turns it, queues a turn or cancels one.
void press(Player& player, Level const& level, Direction direction);

/// The player is on a centre: it takes its queued turn, or else obeys a held key.
void choose_at_centre(Player& player, Level const& level, DirectionList const& held);

} // namespace ghostreef
