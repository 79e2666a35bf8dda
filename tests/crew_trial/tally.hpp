#pragma once

#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/setup.hpp"

#include <vector>

namespace ghostreef {

/// How a pilot in the second seat has done, over some games of one level each.
struct Tally {
    int games = 0;
    std::vector<double> seconds_to_clear; ///< Of the games that were won, pauses included.
    int lives_lost = 0;
    int rescues = 0;
    int failed_rescues = 0; ///< Lives lost while its partner lay disabled.
    int pearls = 0;
    int own_pearls = 0;
    int contested_pearls = 0; ///< Its own that its partner was within four tiles of.

    /// Plays until the level is cleared, the lives are gone or five minutes are over. Where the
    /// setup has one seat, `mate` has that.
    void play(GameSetup const& setup, Pilot& partner, Pilot& mate);
};

} // namespace ghostreef
