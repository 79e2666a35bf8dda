#pragma once

#include "ghostreef/view/render/camera.hpp"

#include <span>

namespace ghostreef {

/// How scenery is painted: as it lives, or flat for the high-contrast look.
enum class Finish : std::uint8_t { lifelike, flat };

constexpr Finish finish_for(DisplayOptions display_options) {
    return display_options.high_contrast ? Finish::flat : Finish::lifelike;
}

/// The water, the walls, the wreck and the kelp. They cover the camera's window, and are painted
/// only once for a maze and a size.
void draw_scenery(Canvas& canvas, Camera const& camera, Maze const& maze);

/// The same for a map that keeps changing and need not be valid. All its floor is water, whether or
/// not the player can reach it, and only the parts near a change are painted again.
void draw_draft_scenery(Canvas& canvas, Camera const& camera, Maze const& maze);

/// The few fronds and bubbles that move over the walls, as they are at a time.
void draw_ambience(Canvas& canvas, Camera const& camera, Maze const& maze, double seconds);

/// The picture of a map by itself, with its margin.
Image paint_scenery(Maze const& maze, int tile_pixels, Finish finish = Finish::lifelike);

/// Walls, doors or tunnel floor on a clear background, as they look in a maze. The picture starts
/// one tile to the left of them and one above, and ends one beyond.
Image paint_tiles(Cell cell, std::span<Tile const> tiles, int tile_pixels, Rgb color,
                  Finish finish = Finish::lifelike);

/// Open water over a low sea bed, for menus. It covers the whole canvas.
void draw_backdrop(Canvas& canvas);

/// A colour that goes with a water, and is light enough to write in.
Color accent_of(Water water);

} // namespace ghostreef
