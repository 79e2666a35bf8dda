#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/pilot/distance_cache.hpp"

#include <cstdint>

namespace ghostreef {

/// Under some rules no dot is ever safe to take, and a careful pilot would circle for ever. This
/// sees when it has fallen far behind any reasonable pace, where the goal is the dots.
class Stalemate {
public:
    /// Call it once for each tick of play.
    void watch(State const& state, Level const& level);

    /// Once it is true, it stays so.
    [[nodiscard]] bool is_reached() const { return is_reached_; }

private:
    std::int64_t ticks_behind_ = 0;
    int progress_ = 0;
    bool is_reached_ = false;
};

/// The keys for the shortest way to the nearest dot or key, whatever the ghosts do.
Input dash_for_dot(State const& state, Level const& level, DistanceCache& cache);

} // namespace ghostreef
