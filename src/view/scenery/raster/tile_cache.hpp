#pragma once

#include "ghostreef/view/render/canvas.hpp"
#include "scenery/raster/raster_target.hpp"

namespace ghostreef::scenery {

/// A large picture that the canvas keeps as squares. Only squares that show are painted, so a map
/// that scrolls needs little more memory than its window, and a change need not repaint them all.
struct TileCache {
    char const* name = "";
    Rect range;   ///< The whole picture, in pixels from the corner of tile 0,0.
    Point origin; ///< Where that corner is on the canvas.
    int tile_pixels = 0;
    int longest_side = std::max(8 * tile_pixels, 160); ///< Of a square, in pixels.

    /// A square is painted again when the `version` of its area changes. `prepare` is called before
    /// the first such square, if there is one. Several threads may `paint` at once.
    void draw(Canvas& canvas, std::function<std::size_t(Rect)> const& version,
              std::function<void(RasterTarget const&)> const& paint,
              std::function<void()> prepare = {}) const;

    /// The same for a picture with large tiles that scrolls fast. It paints a little in each frame,
    /// ahead of need, and keeps only what is in view or next to it. Each `viewer` has its own.
    void draw_rolling(Canvas& canvas, int viewer, std::size_t version,
                      std::function<void(RasterTarget const&)> const& paint) const;
};

} // namespace ghostreef::scenery
