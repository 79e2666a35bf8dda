#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/sprites/bearing.hpp"

namespace ghostreef {

/// Whether it is shown dented. A lost life that is nobody's fault, as when the air runs out, sinks
/// all, and a cleared maze saves all.
constexpr bool is_down(State const& state, Player const& submarine) {
    if (submarine.disabled > 0) return state.phase != Phase::cleared;
    return state.phase == Phase::dying && state.life.player.disabled == 0 &&
           state.life.mate.disabled == 0;
}

/// `life.submarine(index)` as it fares: under way with its lamp, disabled in a lifebuoy, or lost.
void draw_submarine_figure(Canvas& canvas, Camera const& camera, State const& state,
                           Level const& level, int index, Bearing bearing, Position position);

} // namespace ghostreef
