#pragma once

#include "ghostreef/platform/geometry.hpp"
#include "ghostreef/platform/window.hpp"
#include "ghostreef/view/render/color.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace ghostreef {

/// Pixels in memory, as ARGB with straight alpha.
struct Image {
    Image() = default;
    Image(Size image_size, Color color)
        : size(image_size),
          pixels(static_cast<std::size_t>(size.width) * size.height, color.argb()),
          is_opaque(color.alpha == 255) {}

    Size size;
    std::vector<std::uint32_t> pixels;
    bool is_opaque = false;

    std::uint32_t& operator[](Point at) { return pixels[at.y * size.width + at.x]; }
    std::uint32_t const& operator[](Point at) const { return pixels[at.y * size.width + at.x]; }

    /// Both leave out what falls outside the image.
    void fill(Rect area, Color color);
    void paste(Image const& other, Point at);

    /// Each new pixel is the average of the area that it covers.
    [[nodiscard]] Image resized(Size new_size) const;

    /// A surface that borrows these pixels.
    SdlOwned<SDL_Surface> surface();
};

/// A sheer image in which each pixel has the `Color` that `color_at(x, y)` returns.
template <class ColorAt>
Image paint_pixels(Size size, ColorAt const& color_at) {
    Image image{size, ink::black.with_alpha(0)};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image[{x, y}] = color_at(x, y).argb();
    }
    return image;
}

/// Throws with the file's name if it is missing or damaged.
Image load_png(std::filesystem::path const& file);

/// The same for a row of `count` squares. One at a time, they take half the memory.
void load_png_squares(std::filesystem::path const& file, int count,
                      std::function<void(Image const&)> const& take);

/// The bytes of a PNG file.
std::string encode_png(Image image);

} // namespace ghostreef
