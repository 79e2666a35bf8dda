#pragma once

#include "ghostreef/view/render/image.hpp"
#include "ghostreef/view/sprites/sprite.hpp"

namespace ghostreef {

/// A figure without the clear pixels around it, which would cost memory and time to paint.
struct Cutout {
    Image image;
    Point corner; ///< From the figure's middle.
};

/// What is not clear in the image.
Cutout cut_out(Image const& image, Point middle);

/// Ready for `posed`, which blends pixels: each colour is weighted by its alpha.
Cutout premultiplied(Cutout cutout);

/// A premultiplied `master` with tiles of `master_tile` pixels, in a pose and with tiles of `tile`.
Cutout posed(Cutout const& master, int master_tile, Pose pose, float tile);

/// Takes the grey in each pixel along a ramp from dark, through `color`, to white. What a pixel has
/// beyond grey stays, so a red eye is red in any ghost.
void apply_tint(Image& image, Color color);

/// A posed figure in the high-contrast look, as its sheet's `Bold` says. It is not yet tinted.
Cutout emboldened(Cutout figure, Sprite const& sprite, int tile_pixels);

} // namespace ghostreef
