#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/sprites/figures.hpp"

namespace ghostreef {

/// Once few pearls are left and they are the goal or bring a bonus, each swells and sends out
/// rings.
void draw_last_pearls(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze,
                      bool last_dot_pays = false);

/// Where a submarine that has won is, and how it lies: it loops the loop, and then hops.
struct VictoryStep {
    Position place;
    Pose pose;
};
inline constexpr Ticks victory_loop_time = 44;
VictoryStep victory_step(Position start, bool faces_left, Ticks age);

/// From 0 to 255: how far the reef is dimmed round a lost hull, so that the culprit stands out.
int spotlight_on_culprit(State const& state, Level const& level);

} // namespace ghostreef
