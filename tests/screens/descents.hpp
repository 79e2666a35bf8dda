#pragma once

#include "desk.hpp"
#include "ghostreef/session/timeline.hpp"

namespace ghostreef {

// Descents that a pilot has flown, and in which it could not be caught.

GameSetup descent_setup(int level = 1, std::string const& submarine = {});

/// At the first tick of that depth.
Timeline descent_down_to(int level);

/// Each stops just before the tick that decides it.
Timeline descent_about_to_surface();
Timeline descent_about_to_be_won();

/// The same, played on to that tick.
Timeline decided(Timeline game);

/// Puts it under Continue.
Path save_descent(Desk& desk, Timeline const& game);

} // namespace ghostreef
