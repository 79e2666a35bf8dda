#pragma once

#include "ghostreef/session/junction_assist.hpp"
#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

/// A ring round the junction, and an arrow into each of its ways. `age` is how long it has waited.
void draw_open_ways(Stage const& stage, Camera const& camera, State const& state, Junction junction,
                    int seat, std::int64_t age);

/// The ring alone, to find a figure by. `left` parts in `whole` of it are drawn.
void draw_ring_round(Stage const& stage, Camera const& camera, Position place, int seat,
                     int left = 1, int whole = 1);

} // namespace ghostreef
