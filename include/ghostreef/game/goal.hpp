#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// What `State::goal_progress` must reach: ticks or ghosts. 0 where the goal is the dots.
constexpr int goal_target(Goal goal) {
    return goal.kind == Goal::Kind::survive ? goal.count * ticks_per_second : goal.count;
}

inline bool goal_is_met(State const& state, Level const& level) {
    Goal const goal = level.maze().map.goal;
    return goal.kind == Goal::Kind::dots ? state.dots_left == 0
                                         : state.goal_progress >= goal_target(goal);
}

/// Where the goal is ghosts, all power dots come back this long after the last one was taken.
inline Ticks power_dot_wait(Level const& level) {
    return level.difficulty().fright + wait_after_fright;
}

} // namespace ghostreef
