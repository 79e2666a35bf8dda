#pragma once

#include "ghostreef/view/stage.hpp"

namespace ghostreef {

/// The title's chase along a row of dots, there and back, at a time in ticks.
void draw_parade(Stage const& stage, int y, double time);

} // namespace ghostreef
