#pragma once

#include "ghostreef/view/scenery/scenery.hpp"
#include "scenery/raster/lumps.hpp"
#include "scenery/terrain.hpp"
#include "scenery/water.hpp"

namespace ghostreef::scenery {

/// A maze in the sea, any part of which can be painted.
class Scene {
public:
    /// `range` is all that will be painted, in pixels from the corner of tile 0,0.
    Scene(Maze const& maze, Rect range, int tile_pixels, Hollows hollows, Finish finish);

    void paint(RasterTarget const& raster) const;

    /// Changes whenever the picture of these pixels would.
    [[nodiscard]] std::size_t version(Rect area) const;

private:
    int tile_pixels_;
    Finish finish_;
    Water water_;
    Rgb color_;
    Terrain terrain_;
    Depths depths_;
    Lumps lumps_;
};

} // namespace ghostreef::scenery
