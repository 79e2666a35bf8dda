#include "options/option_pictures.hpp"

#include "input/human_input.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

/// How much of a pixel is covered whose middle lies `depth` pixels inside a shape.
float covered_share(float depth) {
    return std::clamp(depth + 0.5F, 0.0F, 1.0F);
}

/// `color_at` is given each pixel's place from the middle, and the radius.
template <class ColorAt>
void draw_round_picture(Stage const& stage, PictureName name, Point centre, int side,
                        ColorAt color_at) {
    int const pixels = stage.to_pixels(side);
    Point const corner = stage.to_pixels(centre) - Point{pixels / 2, pixels / 2};
    stage.canvas().picture(name, pixels, corner, [&] {
        Image image{{pixels, pixels}, ink::black.with_alpha(0)};
        float const radius = static_cast<float>(pixels) / 2;
        for (int y = 0; y < pixels; ++y) {
            for (int x = 0; x < pixels; ++x) {
                float const across = static_cast<float>(x) + 0.5F - radius;
                float const down = static_cast<float>(y) + 0.5F - radius;
                float const inside = covered_share(radius - 0.5F - std::hypot(across, down));
                image[{x, y}] = color_at(across, down, radius)
                                    .with_alpha(static_cast<int>(255 * inside))
                                    .argb();
            }
        }
        return image;
    });
}

void draw_rimmed_disc(Stage const& stage, Point centre, int side, Color rim, Color inside) {
    auto const thickness = static_cast<float>(stage.to_pixels(3));
    draw_round_picture(stage, picture_name("disc", rim.argb(), inside.argb()), centre, side,
                       [&](float x, float y, float radius) {
                           return mix(rim, inside,
                                      covered_share(radius - thickness - std::hypot(x, y)));
                       });
}

} // namespace

void draw_globe(Stage const& stage, Point centre, int side) {
    draw_round_picture(
        stage, picture_name("globe", side), centre, side, [](float x, float y, float radius) {
            float const half_line = radius / 24;
            // A meridian is an ellipse, whose distance is near enough its value over its slope.
            float const ellipse = std::hypot(x / 0.45F, y);
            float const slope = std::hypot(x / (0.45F * 0.45F), y) / std::max(ellipse, 1.0F);
            float const nearest = std::min({std::abs(radius - half_line - std::hypot(x, y)),
                                            std::abs(ellipse - radius) / std::max(slope, 1.0F),
                                            std::abs(std::abs(y) - 0.36F * radius)});
            return mix(ink::selection, ink::glow, covered_share(half_line - nearest));
        });
}

void draw_stick(Stage const& stage, Point centre, int dead_zone,
                std::optional<Stick> const& stick) {
    constexpr int travel = 110;
    draw_rimmed_disc(stage, centre, 2 * travel, ink::frame, ink::selection);
    draw_rimmed_disc(stage, centre, 2 * travel * dead_zone / 100, ink::soft, ink::night);
    std::optional<Direction> const steered = stick ? direction_of(stick->direction) : std::nullopt;
    for (Direction const way : all_directions) {
        Tile const step = offset(way);
        stage.sprite({&sheets::turn,
                      0,
                      {way == Direction::left, 90 * step.y},
                      way == steered ? ink::brass : ink::frame},
                     centre + Point{step.x * (travel + 26), step.y * (travel + 26)}, 96);
    }
    if (!stick) return;
    // Many sticks report a square, though they move in a circle.
    double const scale = travel / std::max(std::hypot(stick->tilt.x, stick->tilt.y), 100.0);
    Point const knob{static_cast<int>(stick->tilt.x * scale),
                     static_cast<int>(stick->tilt.y * scale)};
    draw_rimmed_disc(stage, centre + knob, 20, ink::pearl, steered ? ink::brass : ink::faint);
}

} // namespace ghostreef
