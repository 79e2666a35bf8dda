#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/rules.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// A fresh press: it reverses the player, turns it, queues a turn or cancels one.
void press(Player& player, Maze const& maze, Rules::Player const& rules, Direction direction);

/// The player is on a centre: it takes its queued turn, or else obeys a held key.
void choose_at_centre(Player& player, Maze const& maze, Rules::Player const& rules,
                      DirectionList const& held);

} // namespace ghostreef
