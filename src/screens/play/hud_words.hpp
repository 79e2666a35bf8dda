#pragma once

#include "play/game_display.hpp"
#include "play/practice.hpp"
#include "saving/active_game.hpp"

#include <optional>

namespace ghostreef {

HudWords hud_words_for(ActiveGame const& game, std::optional<Practice> const& practice);

} // namespace ghostreef
