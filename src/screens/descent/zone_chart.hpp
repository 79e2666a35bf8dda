#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <string>

namespace ghostreef {

/// The rules must have one.
DescentRules const& descent_of(Rules const& rules);

/// As "Depth 3 of 11".
std::string depth_in_words(Level const& level);

/// A slope through the zones' waters with a stop for each depth, and the submarine at its own.
void draw_zone_chart(Stage const& stage, Level const& level, Rect area, bool is_beaten = false);

} // namespace ghostreef
