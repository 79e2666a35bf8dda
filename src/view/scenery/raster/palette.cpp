#include "scenery/raster/palette.hpp"

#include <numbers>

namespace ghostreef::scenery {
namespace {

constexpr Vec to_blue{-1.106F, 1.703F};

/// A colour as its place on the plane of hues, with grey in the middle (the I and Q of YIQ).
Vec chroma_of(Paint paint) {
    auto const [red, green, blue] = paint;
    return {0.596F * red - 0.274F * green - 0.322F * blue,
            0.211F * red - 0.523F * green + 0.312F * blue};
}

/// The hue of a map's colour, at no more than a wall's strength. Blue and violet glare soonest.
Vec calm_chroma_of(Rgb color) {
    Vec const chroma = chroma_of({real(color.red), real(color.green), real(color.blue)});
    return chroma * (1 / std::max({length(chroma) / 54, dot(chroma, to_blue) / 68, 1.0F}));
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

Ramp dyed(Ramp const& ramp, Vec chroma, float share) {
    auto const dye = [=](Paint paint) {
        float const brightness = 0.299F * paint.red + 0.587F * paint.green + 0.114F * paint.blue;
        return blend(paint, paint_of(brightness, chroma * unit(brightness / 114)), share);
    };
    return {dye(ramp.dark), dye(ramp.plain), dye(ramp.bright)};
}

} // namespace

Ramp Palette::ramp_for(Material material, int pick) const {
    switch (material) {
    case Material::lively: break;
    case Material::cap: return caps[2];
    case Material::shell: return shell;
    case Material::weed: return weed;
    case Material::timber: return driftwood;
    case Material::urchin: return urchin;
    case Material::heat: return heat;
    }
    return growths[pick];
}

Palette Palette::tinted(Rgb color) const {
    Vec const chroma = calm_chroma_of(color);
    Palette palette = *this;
    palette.rock = dyed(rock, chroma, 0.45F);
    for (Ramp& cap : palette.caps) cap = dyed(cap, chroma, 0.75F);
    return palette;
}

Palette Palette::subdued() const {
    auto const subdue = [](Ramp& ramp, float lightness, float chroma) {
        ramp = {toned(ramp.dark, 0.45F * lightness, 0.6F * chroma),
                toned(ramp.plain, lightness, chroma),
                toned(ramp.bright, 1.38F * lightness, chroma)};
    };
    Palette palette = *this;
    subdue(palette.rock, 60, 14);
    for (Ramp& cap : palette.caps) subdue(cap, 62, 17);
    for (Ramp& growth : palette.growths) subdue(growth, 68, 20);
    for (Ramp* const other :
         {&palette.weed, &palette.shell, &palette.driftwood, &palette.urchin, &palette.heat})
        subdue(*other, 66, 20);
    return palette;
}

Paint toned(Paint paint, float lightness, float most_chroma) {
    auto const scaled = [lightness](Paint from) {
        auto const [red, green, blue] = from;
        float const gain = lightness / std::sqrt(0.2126F * red * red + 0.7152F * green * green +
                                                 0.0722F * blue * blue + 1);
        return Paint{red * gain, green * gain, blue * gain};
    };
    Paint const vivid = scaled(paint);
    float const kept = most_chroma / std::max(length(chroma_of(vivid)), most_chroma);
    return scaled(blend({lightness, lightness, lightness}, vivid, kept));
}

Ramp lip_ramp(Ramp const& material, float chroma) {
    return {toned(material.plain, 52, 14), toned(material.plain, 99, chroma),
            toned(material.bright, 132, chroma)};
}

Palette reef_palette(Rgb color) {
    Vec const chroma = calm_chroma_of(color);
    // Rock is never teal, or it would be lost in the water.
    Vec const stone = chroma * 0.32F + Vec{-6, 5};
    // A dark yellow is merely brown.
    float const plain = 114 + 14 * ease(-40, -90, dot(chroma, to_blue));
    return {.rock = ramp_of(74, {std::max(stone.x, -7.0F), stone.y}),
            .caps = {ramp_of(plain, chroma), ramp_of(plain - 12, turned(chroma, 14) * 0.9F),
                     ramp_of(plain + 4, turned(chroma, -8) * 0.85F)},
            .growths = {ramp_of(126, {48, -14}), ramp_of(106, {-44, -12}), ramp_of(100, {8, 32}),
                        ramp_of(128, chroma * 1.1F)}};
}

} // namespace ghostreef::scenery
