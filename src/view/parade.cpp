#include "ghostreef/view/parade.hpp"

#include "ghostreef/view/figures.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr double player_speed = 1.9;
constexpr double frightened_speed = 1.75;
constexpr int start_x = 270;
constexpr int entry_x = -20;
constexpr int power_dot_x = 400;
constexpr double way_there = (power_dot_x - entry_x) / player_speed;
constexpr double way_back = 250;

/// They fade in and out at the stage's sides, since the window may be wider.
void draw_fading(Stage const& stage, Sprite sprite, double x, int y) {
    double const from_side = std::min(x, stage_size.width - x);
    int const alpha = std::clamp(static_cast<int>(from_side * 8), 0, 255);
    Point at = stage.to_pixels(Point{0, y});
    at.x += static_cast<int>(x * stage.to_pixels(1000) / 1000);
    if (alpha > 0) stage.canvas().sprite(sprite, at, stage.to_pixels(32), alpha);
}

} // namespace

void draw_parade(Stage const& stage, int y, double time) {
    // It opens with everyone in view.
    double const age = std::fmod(time + (start_x - entry_x) / player_speed, way_there + way_back);
    double const since_power = std::max(age - way_there, 0.0);
    bool const turned = since_power > 0;
    double const furthest = entry_x + std::min(age, way_there) * player_speed;
    auto const tick = static_cast<std::int64_t>(time);

    for (int x = power_dot_x; x > furthest + 4; x -= 16) {
        draw_fading(stage, x == power_dot_x ? sprites::power_dot : sprites::dot, x, y);
    }
    for (Look const name : all_looks) {
        double const x = furthest - 56 - 34 * index_of(name) - since_power * frightened_speed;
        GhostFigure figure =
            ghost_figure(name, turned ? Direction::left : Direction::right, tick, turned);
        if (turned && name != Look::puffer)
            figure = {sprites::frightened(false, skirt_at(tick)), std::nullopt};
        if (figure.body) draw_fading(stage, *figure.body, x, y);
        if (figure.eyes) draw_fading(stage, *figure.eyes, x, y);
    }
    double const x = furthest - since_power * player_speed;
    Actor const player{{static_cast<Units>((x + power_dot_x) * tile_units / 16), 0},
                       turned ? Direction::left : Direction::right};
    draw_fading(stage, chomping(player), x, y);
}

} // namespace ghostreef
