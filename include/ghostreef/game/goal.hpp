#pragma once

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// What `State::goal_progress` must reach: ticks, ghosts, or the dots that open the shafts. 0 where
/// the goal is the dots.
inline int goal_target(Maze const& maze) {
    auto const [kind, count] = maze.map.goal;
    if (kind == Goal::Kind::exit) return (maze.dots * count + 99) / 100;
    return kind == Goal::Kind::survive ? count * ticks_per_second : count;
}

inline bool shafts_are_open(State const& state, Maze const& maze) {
    return !maze.shafts.empty() && state.goal_progress >= goal_target(maze);
}

/// The open shaft that a submarine is in. One of a crew that leaves takes the other along.
inline std::optional<Tile> shaft_taken(State const& state, Maze const& maze) {
    if (!shafts_are_open(state, maze)) return std::nullopt;
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = state.life.submarine(index);
        if (submarine.disabled == 0 && maze.map.cells[submarine.tile()] == Cell::exit)
            return submarine.tile();
    }
    return std::nullopt;
}

/// What that shaft brings, or null.
inline ShaftOffer const* offer_taken(State const& state, Level const& level) {
    std::optional<Tile> const shaft = shaft_taken(state, level.maze());
    return shaft ? level.offer_at(*shaft) : nullptr;
}

inline bool has_surfaced(State const& state, Level const& level) {
    ShaftOffer const* const offer = offer_taken(state, level);
    return offer != nullptr && offer->kind == Reward::surface;
}

inline bool goal_is_met(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    if (maze.map.goal.kind == Goal::Kind::dots) return state.dots_left == 0;
    if (maze.map.goal.kind != Goal::Kind::exit) return state.goal_progress >= goal_target(maze);
    return shaft_taken(state, maze).has_value();
}

/// Under some rules the ghosts grow bolder once pearls have opened the shafts.
inline bool ghosts_are_bold(State const& state, Level const& level) {
    return level.rules().ghosts.bold_percent > 0 && state.goal_progress > 0 &&
           shafts_are_open(state, level.maze());
}

/// Where the goal is ghosts, all power dots come back this long after the last one was taken.
inline Ticks power_dot_wait(Level const& level) {
    return level.difficulty().fright + wait_after_fright;
}

} // namespace ghostreef
