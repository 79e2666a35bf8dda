#pragma once

#include "ghostreef/view/render/color.hpp"

namespace ghostreef {

/// From 0 for black to 1 for white, as the Web Content Accessibility Guidelines define it.
double relative_luminance(Color color);

/// The same hue, made lighter or darker if its luminance is outside these bounds.
Color with_luminance_between(Color color, double least, double most);

} // namespace ghostreef
