#pragma once

#include "ghostreef/view/render/image.hpp"

#include <memory>

struct SDL_Texture;

namespace ghostreef {

/// Pixels that are ready to draw: a texture for a graphics card, or else the image itself.
struct Picture {
    std::shared_ptr<SDL_Texture> texture;
    Image image;
};

/// A copy from a picture or, without one, a fill.
struct Stroke {
    Picture const* picture = nullptr;
    Point source;
    Rect area;
    Color color; ///< A copy uses only its alpha.

    friend bool operator==(Stroke const&, Stroke const&) = default;
};

/// The part of a stroke inside `bounds`. Its area is empty if there is none.
constexpr Stroke cropped(Stroke stroke, Rect bounds) {
    Rect const inside = intersection(stroke.area, bounds);
    stroke.source = stroke.source + (inside.corner() - stroke.area.corner());
    stroke.area = inside;
    return stroke;
}

/// Paints a stroke on opaque pixels. `corner` is its first, and a row is `pitch` pixels long.
void blend_stroke(Stroke const& stroke, std::uint32_t* corner, int pitch);

} // namespace ghostreef
