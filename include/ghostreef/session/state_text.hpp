#pragma once

#include "ghostreef/game/state.hpp"

#include <string>
#include <string_view>

namespace ghostreef {

/// All of a state, the same on every machine, in letters, digits, `-` and `_`. It is for passing a
/// game between programs of one release; files hold replays.
std::string state_text(State const& state);

/// Throws a `UserError` if the text is damaged. Whether the state suits a maze is not checked.
State parse_state(std::string_view text);

} // namespace ghostreef
