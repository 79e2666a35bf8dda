#pragma once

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

/// One of a crew that leaves takes the other along.
inline bool goal_is_met(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    if (maze.map.goal.kind == Goal::Kind::dots) return state.dots_left == 0;
    if (maze.map.goal.kind != Goal::Kind::exit) return state.goal_progress >= goal_target(maze);
    auto const leaves = [&](Player const& submarine) {
        return submarine.disabled == 0 && maze.map.cells[submarine.tile()] == Cell::exit;
    };
    return shafts_are_open(state, maze) &&
           (leaves(state.life.player) || (state.has_mate() && leaves(state.life.mate)));
}

/// Where the goal is ghosts, all power dots come back this long after the last one was taken.
inline Ticks power_dot_wait(Level const& level) {
    return level.difficulty().fright + wait_after_fright;
}

} // namespace ghostreef
