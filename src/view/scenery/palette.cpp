#include "palette.hpp"

#include <numbers>

namespace ghostreef::scenery {
namespace {

constexpr Vec to_blue{-1.106F, 1.703F};

/// A colour as its place on the plane of hues, with grey in the middle (the I and Q of YIQ).
Vec chroma_of(Rgb color) {
    float const red = color.red;
    float const green = color.green;
    float const blue = color.blue;
    return {0.596F * red - 0.274F * green - 0.322F * blue,
            0.211F * red - 0.523F * green + 0.312F * blue};
}

Paint paint_of(float brightness, Vec chroma) {
    auto const part = [&](Vec weights) {
        return std::clamp(brightness + dot(weights, chroma), 0.0F, 255.0F);
    };
    return {part({0.956F, 0.621F}), part({-0.272F, -0.647F}), part(to_blue)};
}

Vec turned(Vec chroma, float degrees) {
    float const angle = degrees * std::numbers::pi_v<float> / 180;
    return {chroma.x * std::cos(angle) - chroma.y * std::sin(angle),
            chroma.x * std::sin(angle) + chroma.y * std::cos(angle)};
}

/// Under water, shadows lean to violet and lights to gold.
Ramp ramp_of(float brightness, Vec chroma) {
    return {paint_of(brightness * 0.3F, chroma * 0.36F + Vec{-7, 7}), paint_of(brightness, chroma),
            paint_of(brightness * 1.56F, chroma * 0.98F + Vec{5, -11})};
}

} // namespace

Palette::Palette(Rgb color) {
    // Blue and violet glare sooner than the other hues.
    Vec chroma = chroma_of(color);
    float const strength = std::max({length(chroma) / 54, dot(chroma, to_blue) / 68, 1.0F});
    chroma = chroma * (1 / strength);

    // Rock is never teal, or it would be lost in the water.
    Vec const stone = chroma * 0.32F + Vec{-6, 5};
    rock = ramp_of(74, {std::max(stone.x, -7.0F), stone.y});
    // A dark yellow is merely brown.
    float const plain = 114 + 14 * ease(-40, -90, dot(chroma, to_blue));
    corals = {ramp_of(plain, chroma), ramp_of(plain - 12, turned(chroma, 14) * 0.9F),
              ramp_of(plain + 4, turned(chroma, -8) * 0.85F)};
    growths = {ramp_of(126, {48, -14}), ramp_of(106, {-44, -12}), ramp_of(100, {8, 32}),
               ramp_of(128, chroma * 1.1F)};
}

} // namespace ghostreef::scenery
