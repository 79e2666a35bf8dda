#pragma once

#include "ghostreef/view/render/camera.hpp"

#include <string>

namespace ghostreef {

/// Draws a sprite in the maze, on both sides of a tunnel's seam if it is crossing one.
void draw_in_maze(Canvas& canvas, Camera const& camera, Maze const& maze, Sprite sprite,
                  Position position, int alpha = 255);

/// A slow rise and fall, for what floats in one place.
Units bobbing(std::int64_t tick);

/// A position between two ticks, the short way through a tunnel. A jump is not smoothed.
Position between(Position from, Position to, float blend, Maze const& maze);

/// A level or upright line with square ends.
void draw_segment(Canvas& canvas, Point from, Point to, int thickness, Color color);

/// It starts clear of a figure on `tile`. `length` is the shaft's, in pixels.
void draw_arrow(Canvas& canvas, Camera const& camera, Tile tile, Direction direction, int length,
                Color color);

inline constexpr int float_opens = 28; ///< In percent of `draw_rescue`.

/// A lost hull, `percent` of the way through its end: it dents, its lamp dies, and a float carries
/// it up.
void draw_rescue(Canvas& canvas, Camera const& camera, Position position, bool faces_left,
                 int percent, int seat = 0, HullShape shape = HullShape::minnow);

/// A small picture of a map in the middle of `area`. `name` tells it from the others on screen.
void draw_thumbnail(Stage const& stage, Maze const& maze, Rect area, std::string const& name);

} // namespace ghostreef
