#pragma once

#include "ghostreef/view/render/camera.hpp"

#include <cstdint>
#include <span>

namespace ghostreef {

/// Light that fills the lanes, and falls on the edges of the walls beside them.
struct LaneLight {
    Color lane;
    Color edge;
};

/// `strengths` has an opacity for each tile, by its `Maze::number`.
void draw_lane_light(Canvas& canvas, Camera const& camera, Maze const& maze, LaneLight const& light,
                     std::span<std::uint8_t const> strengths);

} // namespace ghostreef
