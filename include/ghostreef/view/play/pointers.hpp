#pragma once

#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

/// A tag that shows the way to something which the camera leaves out.
struct Pointer {
    Point middle;
    int degrees = 0; ///< Clockwise from the right.
    int radius = 0;
};

enum class Nearness : std::uint8_t { far, near };

/// At the edge of the field, on the line from `from` to `target`. If that is in view, beside it.
Pointer pointer_to(Stage const& stage, Camera const& camera, Point from, Point target,
                   Nearness nearness);

void draw_pointer(Canvas& canvas, Pointer pointer, Sprite const& figure, Color color);

/// Where something far off will come from, and how far it has to go as the crow flies.
struct Approach {
    Position place;
    Units distance = 0;
};

/// From where it is, unless a tunnel or a whirlpool brings it near: then from that one's near end.
Approach approach_of(Position comer, Position to, Maze const& maze);

} // namespace ghostreef
