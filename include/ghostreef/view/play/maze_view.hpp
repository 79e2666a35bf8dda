#pragma once

#include "ghostreef/view/render/camera.hpp"

#include <string>

namespace ghostreef {

/// Draws a sprite in the maze, on both sides of a tunnel's seam if it is crossing one.
void draw_in_maze(Canvas& canvas, Camera const& camera, Maze const& maze, Sprite sprite,
                  Position position, int alpha = 255);

/// A position between two ticks, the short way through a tunnel. A jump is not smoothed.
Position between(Position from, Position to, float blend, Maze const& maze);

/// A small picture of a map in the middle of `area`. `name` tells it from the others on screen.
void draw_thumbnail(Stage const& stage, Maze const& maze, Rect area, std::string const& name);

} // namespace ghostreef
