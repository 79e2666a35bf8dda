#pragma once

#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

inline constexpr int float_opens = 28; ///< In percent.

/// A lost hull, `percent` of the way through its end: it dents, its lamp dies, and a float carries
/// it up.
void draw_rescue(Canvas& canvas, Camera const& camera, Position position, bool faces_left,
                 int percent, int seat = 0);

} // namespace ghostreef
