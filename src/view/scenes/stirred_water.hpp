#pragma once

#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

/// The sand and bubbles that a block throws up from under `foot`, `age` seconds after it lands.
void draw_landing(Canvas& canvas, Camera const& camera, Tile foot, double age);

/// How far a sunbeam's light spreads to each side of its middle, in tiles.
inline constexpr int sunbeam_reach = 4;

/// A shaft of light from the top of the canvas to the bottom, with its middle at `x`.
void draw_sunbeam(Canvas& canvas, Camera const& camera, int x);

} // namespace ghostreef
