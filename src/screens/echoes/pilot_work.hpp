#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/session/pilot_games.hpp"

namespace ghostreef {

/// Has the pilot play a dive behind a progress bar. `finish` is called only if it won at all.
Work pilot_work(GameSetup dive, int wins_wanted, std::function<Next(PilotGames const&)> finish);

} // namespace ghostreef
