#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <optional>

namespace ghostreef {

/// The sign for languages that needs none.
void draw_globe(Stage const& stage, Point centre, int side);

/// The stick's travel with the dead zone in it, where the stick is, and which way it steers.
void draw_stick(Stage const& stage, Point centre, int dead_zone, std::optional<Stick> const& stick);

} // namespace ghostreef
