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
struct DrawCommand {
    Picture const* picture = nullptr;
    Point source;
    Rect area;
    Color color; ///< A copy uses only its alpha.

    friend bool operator==(DrawCommand const&, DrawCommand const&) = default;
};

/// The part of a command inside `bounds`. Its area is empty if there is none.
constexpr DrawCommand cropped(DrawCommand command, Rect bounds) {
    Rect const inside = intersection(command.area, bounds);
    command.source = command.source + (inside.corner() - command.area.corner());
    command.area = inside;
    return command;
}

/// Paints a command on opaque pixels. `corner` is its first, and a row is `pitch` pixels long.
void blend_command(DrawCommand const& command, std::uint32_t* corner, int pitch);

} // namespace ghostreef
