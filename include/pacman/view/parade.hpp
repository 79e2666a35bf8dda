#pragma once

#include "pacman/view/stage.hpp"

namespace pacman {

/// The title's chase along a row of dots, there and back, at a time in ticks.
void draw_parade(Stage const& stage, int y, double time);

} // namespace pacman
