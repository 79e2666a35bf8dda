#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/session/game_log.hpp"

namespace ghostreef {

/// The score to beat, and who does what in the second half.
void draw_half_time(Stage const& stage, GameRun const& run, Point centre, std::int64_t age);

/// Both halves of a Hunt that is over, side by side.
Aside hunt_story_of(GameRun const& run, GameLog const& log);

} // namespace ghostreef
