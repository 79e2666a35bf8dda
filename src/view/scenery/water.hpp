#pragma once

#include "scenery/habitat.hpp"

namespace ghostreef::scenery {

/// The rows, in tiles, between which the water goes from the colour of its surface to that of its
/// floor.
struct Depths {
    float surface = 0;
    float floor = 1;
};

/// From the top of these pixels to their foot.
inline Depths depths_of(Rect range, int tile_pixels) {
    return {real(range.y) / real(tile_pixels), real(range.bottom()) / real(tile_pixels)};
}

/// Covers the whole picture with water, shafts of light and what stands in the distance.
void paint_water(RasterTarget const& raster, Depths depths, Sea const& sea);

} // namespace ghostreef::scenery
