#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/play/lit_lanes.hpp"

namespace ghostreef {

/// In pixels: the top right corner of the field, or the bottom right if `figure` is near that.
Rect overview_area(Stage const& stage, Camera const& camera, Maze const& maze, Position figure);

/// A small chart of a maze that scrolls, with what is left to take, the part in view, and everyone
/// in it. Of dark water it has only the lanes that were `lit`.
void draw_overview(Stage const& stage, Camera const& camera, Rect area, State const& state,
                   Level const& level, LitLanes const& lit);

} // namespace ghostreef
