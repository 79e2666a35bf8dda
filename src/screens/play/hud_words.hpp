#pragma once

#include "play/game_display.hpp"
#include "play/practice.hpp"
#include "saving/active_game.hpp"

#include <optional>

namespace ghostreef {

/// None unless it is a dive.
std::optional<DiveClock> dive_clock_of(GameRun const& run);

HudWords hud_words_for(ActiveGame const& game, std::optional<Practice> const& practice);

} // namespace ghostreef
