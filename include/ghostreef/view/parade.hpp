#pragma once

#include "ghostreef/view/title_scene.hpp"

namespace ghostreef {

inline void draw_parade(Stage const& stage, int y, double time) {
    draw_title_scene(stage, {}, {330, y, 630, 260}, time);
}

} // namespace ghostreef
