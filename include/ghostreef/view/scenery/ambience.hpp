#pragma once

#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

/// The few fronds and bubbles that move over the scenery, as they are at a time.
void draw_ambience(Canvas& canvas, Camera const& camera, Maze const& maze, double seconds);

} // namespace ghostreef
