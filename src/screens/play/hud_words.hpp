#pragma once

#include "play/game_display.hpp"
#include "play/kept_game.hpp"
#include "play/practice.hpp"

#include <optional>

namespace ghostreef {

HudWords hud_words_for(KeptGame const& game, std::optional<Practice> const& practice);

} // namespace ghostreef
