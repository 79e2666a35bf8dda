#pragma once

#include "ghostreef/view/scenes/chart_view.hpp"

namespace ghostreef::scenery {

/// The rock that a route winds through, in the water of each stretch, under the sky. It covers the
/// canvas, on which the route begins at the pixel `ship`.
void draw_canyon(Stage const& stage, ChartRoute const& route, Point ship, Sky sky);

} // namespace ghostreef::scenery
