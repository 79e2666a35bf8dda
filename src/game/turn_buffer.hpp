#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/rules.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// A fresh press: it reverses the player, turns it, queues a turn or cancels one.
void press(Player& player, Maze const& maze, Rules::Player const& rules, Direction direction);

/// For one who cannot move now, and is to obey the press once it can.
inline void keep_last_press(TurnBuffer& buffer, Input const& input) {
    if (!input.presses.empty()) buffer.early_press = input.presses.back();
}

/// The player is on a centre: it takes its queued turn, or else obeys a held key.
void choose_at_centre(Player& player, Maze const& maze, Rules::Player const& rules,
                      DirectionList const& held);

} // namespace ghostreef
