#include "ghostreef/view/dark_water.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

/// Not quite opaque: walls and pearls can just be guessed at.
constexpr Color gloom{1, 6, 14, 236};
constexpr Color lamplight{150, 230, 214, 46};
constexpr int lifted_depth = 140;

/// From 0 in the inner half of the lamp's reach to 1 a tile beyond it.
float shade_at(float tiles_away, int reach) {
    float const clear = static_cast<float>(reach) / 2;
    float const share = std::clamp((tiles_away - clear) / (clear + 1), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// The dark in an area, which is measured from the lamp.
Image paint_lamplight(Rect area, int reach, int tile) {
    Image image{area.size(), gloom};
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            int const squared = (area.x + x) * (area.x + x) + (area.y + y) * (area.y + y);
            float const away = std::sqrt(static_cast<float>(squared)) / static_cast<float>(tile);
            float const shade = shade_at(away, reach);
            if (shade == 1) continue;
            float const near = std::max(1 - away / static_cast<float>(reach), 0.0F);
            float const warmth = lamplight.alpha * near * (1 - shade);
            float const alpha = warmth + gloom.alpha * shade;
            image[{x, y}] = mix(gloom, lamplight, warmth / std::max(alpha, 1.0F))
                                .with_alpha(static_cast<int>(alpha))
                                .argb();
        }
    }
    return image;
}

/// A wide light comes in pieces, of which only those in view are ever painted.
void draw_lamplight(Canvas& canvas, Camera const& camera, Darkness const& dark, int radius,
                    Rect hole) {
    constexpr int side = 1024;
    Point const lamp = camera.pixel(dark.lamp);
    canvas.clip(hole);
    for (int y = -radius; y < radius; y += side) {
        for (int x = -radius; x < radius; x += side) {
            Rect const piece{x, y, std::min(side, radius - x), std::min(side, radius - y)};
            Point const at = lamp + piece.corner();
            if (!overlaps({at.x, at.y, piece.width, piece.height}, hole)) continue;
            canvas.picture(
                picture_name("lamplight", x, y, dark.reach), camera.tile, at,
                [&] { return paint_lamplight(piece, dark.reach, camera.tile); }, dark.depth);
        }
    }
    canvas.clip(std::nullopt);
}

} // namespace

int Darkness::shades(Position position) const {
    if (depth == 0) return 0;
    float const away = std::hypot(static_cast<float>(position.x - lamp.x),
                                  static_cast<float>(position.y - lamp.y));
    return static_cast<int>(shade_at(away / tile_units, reach) * static_cast<float>(depth));
}

int Darkness::hides(Position position) const {
    // A ghost glows, and so stays plain to see a little further out than the rock does.
    return std::max(shades(position) - lifted_depth, 0) * full / (full - lifted_depth);
}

// The dark is laid in blocks that keep their places, less those that the light touches. So as the
// lamp moves, `Painter` finds that nothing but the light has changed.
void Darkness::draw(Canvas& canvas, Camera const& camera) const {
    Size const size = canvas.size();
    int const block = std::max(size.height / 12, 1);
    int const radius = (reach + 1) * camera.tile;
    Rect const light = centred_on(camera.pixel(lamp), {2 * radius, 2 * radius});
    canvas.clip(std::nullopt);
    std::optional<Rect> hole;
    for (int y = 0; y < size.height; y += block) {
        for (int x = 0; x < size.width; x += block) {
            Rect const square{x, y, block, block};
            if (overlaps(square, light)) {
                hole = bounding_box(hole.value_or(square), square);
            } else {
                canvas.fill(square, gloom.with_alpha(gloom.alpha * depth / full));
            }
        }
    }
    if (hole) draw_lamplight(canvas, camera, *this, radius + block, *hole);
}

int settled_depth(State const& state) {
    if (state.phase == Phase::cleared) return 0;
    if (state.phase == Phase::ready) return lifted_depth;
    // The dark comes back over a flare's last half second.
    constexpr Ticks dusk = ticks_per_second / 2;
    return Darkness::full -
           (Darkness::full - lifted_depth) * std::min(state.life.fright, dusk) / dusk;
}

} // namespace ghostreef
