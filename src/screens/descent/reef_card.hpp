#pragma once

#include "ghostreef/session/game_run.hpp"
#include "ghostreef/view/render/stage.hpp"

namespace ghostreef {

/// The card before a depth of a Descent: where it is, what the last shaft has brought, and what its
/// own shafts offer.
void draw_reef_card(Stage const& whole, GameRun const& run, Point centre,
                    std::string const& lamp_key, std::int64_t age);

} // namespace ghostreef
