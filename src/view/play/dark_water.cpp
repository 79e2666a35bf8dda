#include "ghostreef/view/play/dark_water.hpp"

#include "ghostreef/base/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace ghostreef {
namespace {

/// Not quite opaque: walls and pearls can just be guessed at.
constexpr Color gloom{1, 6, 14, 236};
constexpr Color lamplight{150, 230, 214, 46};
constexpr int lifted_depth = 140;

/// From 0 in the inner half of the lamp's reach to 1 a tile beyond it.
float shade_at(float tiles_away, int reach) {
    float const clear = static_cast<float>(reach) / 2;
    return smoothstep((tiles_away - clear) / (clear + 1));
}

/// The dark in an area, which is measured from the lamp.
Image paint_lamplight(Rect area, int reach, int tile, int glow) {
    return paint_pixels(area.size(), [&](int x, int y) {
        int const squared = (area.x + x) * (area.x + x) + (area.y + y) * (area.y + y);
        float const away = std::sqrt(static_cast<float>(squared)) / static_cast<float>(tile);
        float const shade = shade_at(away, reach);
        if (shade == 1) return gloom;
        float const near = std::max(1 - away / static_cast<float>(reach), 0.0F);
        float const warmth = static_cast<float>(glow) * near * (1 - shade);
        float const alpha = warmth + gloom.alpha * shade;
        return mix(gloom, lamplight, warmth / std::max(alpha, 1.0F))
            .with_alpha(static_cast<int>(alpha));
    });
}

/// A lamp's light, in the hole that it makes among the blocks of dark.
struct Pool {
    Point lamp;
    Rect hole;
};

int block_side(Canvas const& canvas) {
    return std::max(canvas.size().height / 12, 1);
}

/// Its hole is made of whole blocks, within the window.
Pool pool_around(Point lamp, int radius, Rect window, int block) {
    Rect const lit = intersection(centred_on(lamp, {2 * radius, 2 * radius}), window);
    if (!overlaps(lit, window)) return {lamp, {}};
    auto const block_at = [&](int x, int y) {
        return Rect{x - (x - window.x) % block, y - (y - window.y) % block, block, block};
    };
    Rect const blocks =
        bounding_box(block_at(lit.x, lit.y), block_at(lit.right() - 1, lit.bottom() - 1));
    return {lamp, intersection(blocks, window)};
}

/// A wide light comes in pieces, of which only those in view are ever painted.
void draw_lamplight(Canvas& canvas, Camera const& camera, Darkness const& dark, Point lamp,
                    Rect area) {
    constexpr int side = 1024;
    int const radius = (dark.reach + 1) * camera.tile + block_side(canvas);
    int const glow = canvas.display_options.high_contrast ? 0 : lamplight.alpha;
    canvas.clip(area);
    for (int y = -radius; y < radius; y += side) {
        for (int x = -radius; x < radius; x += side) {
            Rect const piece{x, y, std::min(side, radius - x), std::min(side, radius - y)};
            Point const at = lamp + piece.corner();
            if (!overlaps({at.x, at.y, piece.width, piece.height}, area)) continue;
            canvas.picture(
                picture_name("lamplight", x, y, dark.reach, glow), camera.tile, at,
                [&] { return paint_lamplight(piece, dark.reach, camera.tile, glow); }, dark.depth);
        }
    }
}

/// What is left of `whole` without a part of it. Some of the four may be empty.
std::array<Rect, 4> all_but(Rect whole, Rect part) {
    return {{{whole.x, whole.y, whole.width, part.y - whole.y},
             {whole.x, part.y, part.x - whole.x, part.height},
             {part.right(), part.y, whole.right() - part.right(), part.height},
             {whole.x, part.bottom(), whole.width, whole.bottom() - part.bottom()}}};
}

/// The column up to which a row of `area` is nearer to the `left` lamp.
int border_between(Point left, Point right, Rect area, int y) {
    Point const way = right - left;
    double const x = 0.5 * (left.x + right.x) +
                     (0.5 * (left.y + right.y) - y) * way.y / std::max<double>(way.x, 0.001);
    return static_cast<int>(std::clamp<double>(x, area.x, area.right()));
}

// Where both reach, each thin strip is cut between the two, and each part is lit by the nearer. So
// one picture serves however the lamps move.
void draw_meeting_pools(Canvas& canvas, Camera const& camera, Darkness const& dark, Pool left,
                        Pool right) {
    if (left.lamp.x > right.lamp.x) std::swap(left, right);
    Rect const shared = intersection(left.hole, right.hole);
    for (Pool const& pool : {left, right}) {
        for (Rect const own : all_but(pool.hole, shared))
            draw_lamplight(canvas, camera, dark, pool.lamp, own);
    }
    int const strip = std::max(camera.tile / 10, 1);
    for (int y = shared.y; y < shared.bottom(); y += strip) {
        int const height = std::min(strip, shared.bottom() - y);
        int const border = border_between(left.lamp, right.lamp, shared, y + height / 2);
        draw_lamplight(canvas, camera, dark, left.lamp, {shared.x, y, border - shared.x, height});
        draw_lamplight(canvas, camera, dark, right.lamp,
                       {border, y, shared.right() - border, height});
    }
}

} // namespace

int Darkness::shades(Position position) const {
    if (depth == 0) return 0;
    auto const away_from = [position](Position light) {
        return std::hypot(static_cast<float>(position.x - light.x),
                          static_cast<float>(position.y - light.y));
    };
    float const away =
        second_lamp ? std::min(away_from(lamp), away_from(*second_lamp)) : away_from(lamp);
    return static_cast<int>(shade_at(away / tile_units, reach) * static_cast<float>(depth));
}

int Darkness::hides(Position position) const {
    // A ghost glows, and so stays plain to see a little further out than the rock does.
    return std::max(shades(position) - lifted_depth, 0) * full / (full - lifted_depth);
}

// The dark is laid in blocks that keep their places, less those that the light touches. So as the
// lamp moves, `Painter` finds that nothing but the light has changed.
void Darkness::draw(Canvas& canvas, Camera const& camera) const {
    Rect const window = camera.window(canvas);
    int const block = block_side(canvas);
    auto const pool_of = [&](Position light) {
        return pool_around(camera.pixel(light), (reach + 1) * camera.tile, window, block);
    };
    Pool const first = pool_of(lamp);
    Pool const second = second_lamp ? pool_of(*second_lamp) : Pool{};
    canvas.clip(window);
    for (int y = window.y; y < window.bottom(); y += block) {
        for (int x = window.x; x < window.right(); x += block) {
            if (!first.hole.contains({x, y}) && !second.hole.contains({x, y}))
                canvas.fill({x, y, block, block}, gloom.with_alpha(gloom.alpha * depth / full));
        }
    }
    if (overlaps(first.hole, second.hole)) {
        draw_meeting_pools(canvas, camera, *this, first, second);
    } else {
        for (Pool const& pool : {first, second})
            draw_lamplight(canvas, camera, *this, pool.lamp, pool.hole);
    }
    canvas.clip(window);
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
