#include "ghostreef/view/play/lit_lanes.hpp"

#include "ghostreef/view/play/lane_light.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

void LitLanes::follow(Maze const& maze, Darkness const& dark) {
    if (dark.reach == 0) return;
    for (Position const lamp : {dark.lamp, dark.second_lamp.value_or(dark.lamp)}) {
        Tile const middle = tile_at(lamp);
        for (int number = 0; number < maze.walkable_count(); ++number) {
            if (squared_distance(maze.walkable[number], middle) < dark.reach * dark.reach)
                lit_.insert(number);
        }
    }
}

void LitLanes::draw(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze,
                    Darkness const& dark) const {
    constexpr LaneLight faint{{14, 62, 78, 120}, {10, 44, 58, 40}};
    std::vector<std::uint8_t> strengths(maze.walkable_count());
    for (int number = 0; number < maze.walkable_count(); ++number) {
        if (contains(state, maze, number))
            strengths[number] =
                static_cast<std::uint8_t>(dark.hides(centre_of(maze.walkable[number])));
    }
    draw_lane_light(canvas, camera, maze, faint, strengths);
}

} // namespace ghostreef
