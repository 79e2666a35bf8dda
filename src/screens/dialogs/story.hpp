#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/session/game_log.hpp"

namespace ghostreef {

/// The story of a game that is over: how deep it went, what it gathered and who took each hull.
/// That of a Hunt is of who won.
Aside story_of(GameRun const& run, GameLog const& log);

} // namespace ghostreef
