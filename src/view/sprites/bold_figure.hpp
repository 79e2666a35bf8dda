#pragma once

#include "sprites/cutout.hpp"

namespace ghostreef {

/// A posed figure in the high-contrast look, as its sheet's `Bold` says. It is not yet tinted.
Cutout emboldened(Cutout figure, Sprite const& sprite, int tile_pixels);

} // namespace ghostreef
