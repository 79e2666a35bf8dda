#pragma once

#include "ghostreef/game/step.hpp"

#include <cstdint>

namespace ghostreef {

/// The points of some ticks by their source, and the lives lost in them.
struct Tally {
    std::int64_t pearls = 0; ///< With flares.
    std::int64_t salvage = 0;
    std::int64_t ghosts = 0;
    int died = 0;

    /// `gain` is by how much that tick raised the score.
    void add(Events const& events, std::int64_t gain) {
        salvage += events.bonus_points;
        ghosts += events.ghost_points;
        // Events do not tell how many pearls a crew took in one tick.
        if (events.dot || events.power_dot)
            pearls += gain - events.bonus_points - events.ghost_points;
        if (events.death) ++died;
    }

    [[nodiscard]] std::int64_t points() const { return pearls + salvage + ghosts; }
};

} // namespace ghostreef
