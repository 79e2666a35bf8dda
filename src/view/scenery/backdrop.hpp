#pragma once

#include "scenery/habitat.hpp"

namespace ghostreef::scenery {

/// Open water over banks of rock and growths, which rise towards the sides.
class Backdrop {
public:
    explicit Backdrop(Size size);

    /// In pixels from the corner of tile 0,0, which is at the middle of the foot.
    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] int tile_pixels() const { return tile_pixels_; }

    void paint(RasterTarget const& raster) const;

private:
    Rect area_;
    int tile_pixels_;
    Setting setting_;
    Lumps lumps_;
};

} // namespace ghostreef::scenery
