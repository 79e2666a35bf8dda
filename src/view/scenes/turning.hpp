#pragma once

#include "ghostreef/view/render/image.hpp"

namespace ghostreef {

/// A turn of a picture, clockwise about one of its points.
struct Turning {
    Point pivot;
    double angle = 0;

    /// What a picture of this size covers when turned, from its own top left corner.
    [[nodiscard]] Rect bounds(Size size) const;

    /// Those bounds, with the turned picture in them.
    [[nodiscard]] Image applied_to(Image const& image) const;
};

} // namespace ghostreef
