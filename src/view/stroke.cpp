#include "stroke.hpp"

#include "ghostreef/view/argb.hpp"

#include <algorithm>
#include <span>

namespace ghostreef {
namespace {

constexpr std::uint32_t alpha_in_256ths(std::uint32_t alpha) {
    return alpha + (alpha >> 7U);
}

void fill_row(std::span<std::uint32_t> row, Color color) {
    std::uint32_t const argb = color.argb() | alpha_bits;
    std::uint32_t const amount = alpha_in_256ths(color.alpha);
    if (amount == 256) {
        std::ranges::fill(row, argb);
        return;
    }
    for (std::uint32_t& pixel : row) pixel = mix_argb(pixel, argb, amount);
}

void blend_row(std::span<std::uint32_t> row, std::uint32_t const* source, std::uint32_t opacity) {
    for (std::uint32_t& pixel : row) {
        std::uint32_t const argb = *source++;
        pixel = mix_argb(pixel, argb | alpha_bits, alpha_in_256ths(argb >> 24U) * opacity >> 8U);
    }
}

} // namespace

void blend_stroke(Stroke const& stroke, std::uint32_t* corner, int pitch) {
    for (int y = 0; y < stroke.area.height; ++y) {
        std::span const row{corner + y * pitch, static_cast<std::size_t>(stroke.area.width)};
        if (stroke.picture == nullptr) {
            fill_row(row, stroke.color);
            continue;
        }
        Image const& image = stroke.picture->image;
        std::uint32_t const* const source = &image[stroke.source + Point{0, y}];
        if (image.is_opaque && stroke.color.alpha == 255) {
            std::copy_n(source, row.size(), row.begin());
        } else {
            blend_row(row, source, alpha_in_256ths(stroke.color.alpha));
        }
    }
}

} // namespace ghostreef
