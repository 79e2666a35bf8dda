#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <optional>

namespace ghostreef {

/// How far the dots have run out, for the ghosts that this rouses: 0, 1 or 2.
inline int frenzy_stage(State const& state, Level const& level) {
    if (state.life.frenzy_held_back) return 0;
    auto const& [first, second] = level.difficulty().frenzy;
    if (state.dots_left <= second.dots) return 2;
    return state.dots_left <= first.dots ? 1 : 0;
}

/// Whether few dots, a bait or a flare have made the ghost more dangerous than usual.
inline bool is_roused(State const& state, Level const& level, Ghost const& ghost) {
    if (level.character(ghost).temper.cause != Temper::Cause::few_dots) return ghost.mood > 0;
    return frenzy_stage(state, level) > 0;
}

/// Where the bait that this ghost is after lies, if there is one.
inline std::optional<Tile> bait_tile(Level const& level, Ghost const& ghost) {
    if (level.character(ghost).temper.cause != Temper::Cause::bait || ghost.mood > 0)
        return std::nullopt;
    return level.maze().baits[ghost.bait];
}

/// Ends a ghost's mood. `next_bait` is the one of `Maze::baits` that it then wants.
void calm_down(Ghost& ghost, int next_bait, Life const& life, Level const& level);

} // namespace ghostreef
