#pragma once

#include "ghostreef/session/modes/endless_mode.hpp"
#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/io/folders.hpp"

namespace ghostreef {

/// By the local clock.
Date today();

/// Endless from level 1 under the default rules, with the date's seed and its own table of scores.
GameSetup daily_dive(Date date, Folders const& folders);

} // namespace ghostreef
