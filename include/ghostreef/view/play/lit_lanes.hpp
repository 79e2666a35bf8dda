#pragma once

#include "ghostreef/view/play/dark_water.hpp"

namespace ghostreef {

/// The lanes of dark water that a lamp has shown. They stay faintly drawn.
class LitLanes {
public:
    /// Call it after every tick.
    void follow(Maze const& maze, Darkness const& dark);

    /// Where a pearl is gone a lamp has been, also before a game was continued.
    [[nodiscard]] bool contains(State const& state, Maze const& maze, int number) const {
        return lit_.contains(number) ||
               (is_pickup(maze.map.cells[maze.walkable[number]]) && !state.dots.contains(number));
    }

    /// Over the dark.
    void draw(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze,
              Darkness const& dark) const;

private:
    DotSet lit_;
};

} // namespace ghostreef
