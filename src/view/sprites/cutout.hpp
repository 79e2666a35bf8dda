#pragma once

#include "ghostreef/view/render/image.hpp"
#include "ghostreef/view/sprites/sprite.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

/// A figure without the clear pixels around it, which would cost memory and time to paint.
struct Cutout {
    Image image;
    Point corner; ///< From the figure's middle.
};

/// What is not clear in the image.
Cutout cut_out(Image const& image, Point middle);

/// A frame of a sheet, ready to be posed. It has a byte a pixel, since dozens are kept at a time.
struct Master {
    Rect area;                          ///< From the figure's middle.
    std::vector<std::uint8_t> pixels;   ///< Empty if the palette has an entry for each, in order.
    std::vector<std::uint64_t> palette; ///< Each channel has 16 bits, and is weighted by the alpha.

    [[nodiscard]] std::uint64_t operator[](Point at) const {
        int const index = at.y * area.width + at.x;
        return palette[pixels.empty() ? index : pixels[index]];
    }
};

/// None if it has more than 256 colours, which no sheet does.
std::optional<Master> master_of(Cutout const& frame);

/// For any number of colours, at eight times the size.
Master full_master_of(Cutout const& picture);

/// One figure in front of another, on the same middle.
Cutout laid_over(Cutout const& under, Cutout const& over);

/// A `master` with tiles of `master_tile` pixels, in a pose and with tiles of `tile`.
Cutout posed(Master const& master, int master_tile, Pose pose, float tile);

/// Takes the grey in each pixel along a ramp from dark, through `color`, to white. What a pixel has
/// beyond grey stays, so a red eye is red in any ghost.
void apply_tint(Image& image, Color color);

/// A posed figure in the high-contrast look, as its sheet's `Bold` says. It is not yet tinted.
Cutout emboldened(Cutout figure, Sprite const& sprite, int tile_pixels);

} // namespace ghostreef
