#include "sprites/cutout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace ghostreef {

namespace {

/// Darker than any ghost, so one that fears no flare is never taken for a frightened one.
constexpr Color frightened_disc{100, 104, 108};
constexpr Color frightened_gold{255, 216, 48};

constexpr float share_between(float from, float to, float value) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

template <class Change>
void recolor(Image& image, Change const& change) {
    for (std::uint32_t& argb : image.pixels) {
        if (argb >> 24U != 0) argb = change(color_of_pixel(argb)).argb();
    }
}

/// What is only a glow goes, and what is a body becomes opaque.
Color without_glow(Color color) {
    return color.with_alpha(static_cast<int>(255 * share_between(70, 190, color.alpha)));
}

/// Brighter in the same hue. Dark lines stay dark.
Color vivid(Color color) {
    float const most = std::max({color.red, color.green, color.blue, std::uint8_t{1}});
    float const gain = std::lerp(1.0F, 255 / most, share_between(50, 150, most));
    auto const part = [gain](float value) { return static_cast<std::uint8_t>(value * gain); };
    return {part(color.red), part(color.green), part(color.blue), color.alpha};
}

/// A ghost's shades of grey become three flat ones. What it has beyond grey stays, as in a tint.
Color flattened(Color color) {
    float const grey = std::min({color.red, color.green, color.blue});
    float const flat = 128 * share_between(50, 100, grey) + 127 * share_between(190, 235, grey);
    auto const part = [&](float value) {
        return static_cast<std::uint8_t>(std::min(value - grey + flat, 255.0F));
    };
    return {part(color.red), part(color.green), part(color.blue), color.alpha};
}

/// Only the light parts of a figure, in one colour.
Color as_stencil(Color color, Color paint) {
    float const light = std::max({color.red, color.green, color.blue});
    return paint.with_alpha(static_cast<int>(share_between(130, 210, light) *
                                             static_cast<float>(without_glow(color).alpha)));
}

Color laid_over(Color under, Color over) {
    int const both = over.alpha + under.alpha * (255 - over.alpha) / 255;
    if (both == 0) return under;
    return mix(under, over, static_cast<float>(over.alpha) / static_cast<float>(both))
        .with_alpha(both);
}

/// `area` is from the figure's middle.
Cutout spread_over(Cutout const& figure, Rect area) {
    Cutout spread{{area.size(), ink::black.with_alpha(0)}, area.corner()};
    spread.image.paste(figure.image, figure.corner - area.corner());
    return spread;
}

Rect area_of(Cutout const& figure) {
    return {figure.corner.x, figure.corner.y, figure.image.size.width, figure.image.size.height};
}

/// How far each pixel is from the figure's edge. Two sweeps find it, whatever the outline's width.
std::vector<float> distances_from(Image const& image) {
    auto const [width, height] = image.size;
    std::vector<float> away(image.pixels.size());
    std::ranges::transform(image.pixels, away.begin(), [&](std::uint32_t argb) {
        return argb >> 24U == 0 ? 1000 : 0.5F - static_cast<float>(argb >> 24U) / 255;
    });
    auto const relax = [&](int at, int beside, int above) {
        constexpr float diagonal = std::numbers::sqrt2_v<float>;
        away[at] = std::min({away[at], away[at + beside] + 1, away[at + above] + 1,
                             away[at + above - 1] + diagonal, away[at + above + 1] + diagonal});
    };
    // The margin is clear, so it does no harm that one row's end counts as next to another's start.
    int const count = width * height;
    for (int at = width + 1; at < count; ++at) relax(at, -1, -width);
    for (int at = count - width - 2; at >= 0; --at) relax(at, 1, width);
    return away;
}

/// A line around it, in a black one that sets it off from a wall or another figure.
Cutout outlined(Cutout const& figure, float line, Color color, float gap) {
    Cutout result = spread_over(figure, area_of(figure).inset(-static_cast<int>(line + gap) - 2));
    std::vector<float> const away = distances_from(result.image);
    for (std::size_t i = 0; i < away.size(); ++i) {
        float const cover = share_between(0.5F, -0.5F, away[i] - line - gap);
        if (cover == 0) continue;
        Color const under = mix(ink::black, color, share_between(0.5F, -0.5F, away[i] - line));
        result.image.pixels[i] = laid_over(under.with_alpha(static_cast<int>(255 * cover)),
                                           color_of_pixel(result.image.pixels[i]))
                                     .argb();
    }
    return result;
}

Cutout on_disc(Cutout const& figure, float radius, float line, Color color) {
    Rect const disc = Rect{}.inset(-static_cast<int>(radius + line) - 2);
    Cutout result = spread_over(figure, disc);
    for (int y = 0; y < disc.height; ++y) {
        for (int x = 0; x < disc.width; ++x) {
            float const across = static_cast<float>(disc.x + x) + 0.5F;
            float const down = static_cast<float>(disc.y + y) + 0.5F;
            float const out = std::sqrt(across * across + down * down) - radius;
            Color shade = laid_over(color, color_of_pixel(result.image[{x, y}]));
            shade = mix(shade, ink::white, share_between(-0.5F, 0.5F, out + line));
            shade = mix(shade, ink::black, share_between(-0.5F, 0.5F, out));
            result.image[{x, y}] =
                shade.with_alpha(static_cast<int>(255 * share_between(0.5F, -0.5F, out - line)))
                    .argb();
        }
    }
    return result;
}

} // namespace

Cutout laid_over(Cutout const& under, Cutout const& over) {
    Rect const area = bounding_box(area_of(under), area_of(over));
    Cutout both = spread_over(under, area);
    std::ranges::transform(
        both.image.pixels, spread_over(over, area).image.pixels, both.image.pixels.begin(),
        [](std::uint32_t below, std::uint32_t above) {
            return laid_over(color_of_pixel(below), color_of_pixel(above)).argb();
        });
    return both;
}

Cutout emboldened(Cutout figure, Sprite const& sprite, int tile_pixels) {
    auto const tile = static_cast<float>(tile_pixels);
    float const line = std::max(tile / 18, 1.0F);
    Color const tint = brightened(sprite.tint.value_or(ink::white));
    auto const in_bubble = [&](Color paint, Color disc) {
        recolor(figure.image, [paint](Color color) { return as_stencil(color, paint); });
        return on_disc(figure, tile * 0.0078F * static_cast<float>(sprite.pose.girth), line, disc);
    };
    switch (sprite.sheet->bold) {
    case Bold::same:
    case Bold::hidden: break;
    case Bold::stronger:
        recolor(figure.image,
                [](Color color) { return color.with_alpha(std::min(3 * color.alpha, 255)); });
        break;
    case Bold::solid:
    case Bold::outlined:
        recolor(figure.image, [](Color color) { return vivid(without_glow(color)); });
        return outlined(figure, sprite.sheet->bold == Bold::outlined ? line : 0,
                        sprite.sheet->bold == Bold::outlined ? ink::white : ink::black, line);
    case Bold::ghost:
        recolor(figure.image, [](Color color) { return flattened(without_glow(color)); });
        apply_tint(figure.image, tint);
        return outlined(figure, line, mix(tint, ink::white, 0.8F), line);
    case Bold::frightened: return in_bubble(frightened_gold, frightened_disc);
    case Bold::recovering: return in_bubble(ink::black, ink::white);
    }
    if (sprite.tint) apply_tint(figure.image, tint);
    return figure;
}

} // namespace ghostreef
