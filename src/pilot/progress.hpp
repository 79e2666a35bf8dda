#pragma once

#include "ghostreef/game/long_ghost.hpp"

namespace ghostreef {

inline bool goal_is_ghosts(Level const& level) {
    return level.maze().map.goal.kind == Goal::Kind::ghosts;
}

/// A number that changes whenever the level's goal comes nearer.
inline int progress_mark(State const& state, Level const& level) {
    bool const needs_dots = level.maze().map.goal.kind == Goal::Kind::dots;
    int mark = state.keys_left + (needs_dots ? state.dots_left : -state.goal_progress);
    if (goal_is_ghosts(level)) {
        for (Ghost const& ghost : state.life.ghosts()) mark -= ghost.body.bitten;
    }
    return mark;
}

} // namespace ghostreef
