#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/session/game_log.hpp"

namespace ghostreef {

/// How a game went: how deep, what it gathered and who took each hull. For a Hunt, who won.
SidePicture report_of(GameRun const& run, GameLog const& log);

} // namespace ghostreef
