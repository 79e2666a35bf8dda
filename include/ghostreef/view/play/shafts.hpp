#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <optional>

namespace ghostreef {

/// That of a shaft, or of the line to the surface.
Sprite shaft_sprite(Level const& level, Tile shaft, bool is_open);

/// They show in dark water too. A shut one has a ring that fills with the pearls that open it. A
/// Descent's has its reward on the wall to its left, and its hazard to its right.
void draw_shafts(Canvas& canvas, Camera const& camera, State const& state, Level const& level);

/// The shaft by which a level has been cleared, if it has.
std::optional<Tile> shaft_left_by(State const& state, Maze const& maze);

/// How a submarine that leaves is drawn: it spirals down the shaft, or is hauled up the line.
struct LeavingStep {
    Position place;
    Pose pose;
    int alpha = 255;
};
inline constexpr Ticks leaving_time = 64;

/// One of a crew that is elsewhere only fades, and so does any in still water.
LeavingStep leaving_step(State const& state, Level const& level, Position start, bool faces_left,
                         DisplayOptions display_options);

} // namespace ghostreef
