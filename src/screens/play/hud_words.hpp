#pragma once

#include "play/game_display.hpp"
#include "play/practice.hpp"
#include "saving/kept_game.hpp"

#include <optional>

namespace ghostreef {

HudWords hud_words_for(KeptGame const& game, std::optional<Practice> const& practice);

} // namespace ghostreef
