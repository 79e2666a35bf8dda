#pragma once

#include "ghostreef/session/bot_input.hpp"

namespace ghostreef {

/// A bot's answer as a number: a direction's index or `no_way_action`, plus `button_action` for a
/// diver's lamp or a hunter's swap.
using TurnAction = int;

inline constexpr TurnAction no_way_action = 4;
inline constexpr TurnAction button_action = 5;
inline constexpr int action_count = 2 * button_action;

constexpr std::optional<Direction> way_of(TurnAction action) {
    TurnAction const way = action % button_action;
    return way == no_way_action ? std::nullopt : std::optional{all_directions[way]};
}

} // namespace ghostreef
