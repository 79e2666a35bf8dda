#include "scenes/turning.hpp"

#include <cmath>

namespace ghostreef {
namespace {

constexpr int fraction_bits = 16;

/// `share` is out of 256. Two channels are mixed at once, with room between them.
std::uint32_t mix_pixels(std::uint32_t from, std::uint32_t to, std::uint32_t share) {
    constexpr std::uint32_t even = 0x00FF00FFU;
    auto const pair = [share](std::uint32_t a, std::uint32_t b) {
        return (a & even) * (256 - share) + (b & even) * share;
    };
    return (pair(from, to) >> 8U & even) | (pair(from >> 8U, to >> 8U) & ~even);
}

/// The colour between four pixels, at a place in fixed point.
std::uint32_t pixel_between(Image const& image, Point fixed) {
    Point const at{fixed.x >> fraction_bits, fixed.y >> fraction_bits};
    if (!Rect{0, 0, image.size.width - 1, image.size.height - 1}.contains(at)) return 0;
    auto const share = [](int along) { return static_cast<std::uint32_t>(along) >> 8U & 0xFFU; };
    std::uint32_t const* const top = &image[at];
    std::uint32_t const* const bottom = top + image.size.width;
    if ((top[0] | top[1] | bottom[0] | bottom[1]) >> 24U == 0) return 0;
    return mix_pixels(mix_pixels(top[0], top[1], share(fixed.x)),
                      mix_pixels(bottom[0], bottom[1], share(fixed.x)), share(fixed.y));
}

Point in_fixed_point(double x, double y) {
    auto const fixed = [](double value) {
        return static_cast<int>(std::lround(std::ldexp(value, fraction_bits)));
    };
    return {fixed(x), fixed(y)};
}

} // namespace

Rect Turning::bounds(Size size) const {
    if (angle == 0) return {0, 0, size.width, size.height};
    Rect box{pivot.x, pivot.y, 0, 0};
    for (Point const corner :
         {Point{}, {size.width, 0}, {0, size.height}, {size.width, size.height}}) {
        auto const [x, y] = corner - pivot;
        box = bounding_box(
            box, {pivot.x + static_cast<int>(x * std::cos(angle) - y * std::sin(angle)),
                  pivot.y + static_cast<int>(x * std::sin(angle) + y * std::cos(angle)), 0, 0});
    }
    return box;
}

Image Turning::applied_to(Image const& image) const {
    if (angle == 0) return image;
    Rect const box = bounds(image.size);
    double const sine = std::sin(angle);
    double const cosine = std::cos(angle);
    Point const step = in_fixed_point(cosine, -sine);
    Image turned{box.size(), ink::black.with_alpha(0)};
    for (int y = 0; y < box.height; ++y) {
        Point const out = box.corner() + Point{0, y} - pivot;
        Point source = in_fixed_point(pivot.x + out.x * cosine + out.y * sine,
                                      pivot.y - out.x * sine + out.y * cosine);
        for (int x = 0; x < box.width; ++x, source = source + step) {
            turned[{x, y}] = pixel_between(image, source);
        }
    }
    return turned;
}

} // namespace ghostreef
