#pragma once

#include "easel.hpp"

namespace ghostreef::scenery {

/// The rows, in tiles, between which the water goes from teal to green-black.
struct Depths {
    float surface = 0;
    float floor = 1;
};

/// From the top of these pixels to their foot.
inline Depths depths_of(Rect range, int tile_pixels) {
    return {real(range.y) / real(tile_pixels), real(range.bottom()) / real(tile_pixels)};
}

/// Covers the whole picture with water, shafts of light and distant ridges.
void paint_water(Easel const& easel, Depths depths);

} // namespace ghostreef::scenery
