#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/maze/distances.hpp"

#include <cstdint>

namespace ghostreef {

/// Under some rules no dot is ever safe to take, and a careful pilot would circle for ever. This
/// sees when it has fallen far behind any reasonable pace.
class Stalemate {
public:
    /// Call it once for each tick of play.
    void watch(State const& state, Level const& level);

    /// Once it is true, it stays so.
    [[nodiscard]] bool is_reached() const { return is_reached_; }

private:
    std::int64_t ticks_behind_ = 0;
    int dots_left_ = 0;
    bool is_reached_ = false;
};

/// The keys for the shortest way to the nearest dot, whatever the ghosts do.
Input dash_for_dot(State const& state, Level const& level, Distances& distances);

} // namespace ghostreef
