#include "ghostreef/view/moments/flare_light.hpp"

#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/lane_light.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr LaneLight embers{{104, 32, 10, 104}, {255, 150, 40, 88}};

// In steps. The fire moves one a tick.
constexpr int fire_length = 12;
constexpr int gutter_length = 10;

/// A ball of the fire, some steps behind its head. Those of a lane overlap into one streak.
Image paint_fire(int behind, int radius) {
    float const heat = 1 - static_cast<float>(behind) / fire_length;
    Color const skirt = mix({226, 60, 10}, {255, 160, 36}, heat);
    Color const core = mix({255, 110, 20}, {255, 250, 214}, heat * heat);
    return paint_pixels({2 * radius, 2 * radius}, [&](int x, int y) {
        int const across = 2 * (x - radius) + 1;
        int const down = 2 * (y - radius) + 1;
        float const inside = std::max(1 - static_cast<float>(across * across + down * down) /
                                              static_cast<float>(4 * radius * radius),
                                      0.0F);
        float const glow = inside * inside * inside;
        return mix(skirt, core, glow).with_alpha(static_cast<int>(255 * heat * glow));
    });
}

int stepped_towards(int from, int to, int rate) {
    return std::clamp(to, from - rate, from + rate);
}

} // namespace

void FlareLight::kindle(Maze const& maze, Tile flare) {
    steps_ = maze.graph.steps_from(maze.number(flare));
    warmth_.resize(steps_.size());
    farthest_ = std::ranges::max(steps_);
    front_ = 0;
}

void FlareLight::follow(State const& state, Level const& level) {
    Ticks const left = flare_left(state);
    // A game that is continued or wound on has missed the flare being taken.
    if (left > 0 && steps_.empty()) {
        kindle(level.maze(state), state.life.player.tile());
        front_ = farthest_ + fire_length;
    }
    if (steps_.empty()) return;
    ++front_;
    Ticks const gutter = std::max(level.difficulty().flashes * level.rules().ghosts.flash, 1);
    int const percent = 100 * std::min(left, gutter) / gutter;
    int const reach = (farthest_ + gutter_length) * percent / 100;
    even_warmth_ = stepped_towards(even_warmth_, 255 * percent / 100, 8);
    for (std::size_t tile = 0; tile < steps_.size(); ++tile) {
        // What an earlier flare has warmed stays warm.
        bool const is_reached =
            steps_[tile] != unreachable && (steps_[tile] <= front_ || warmth_[tile] > 0);
        int const warmth = std::clamp(255 * (reach - steps_[tile]) / gutter_length, 0, 255);
        warmth_[tile] =
            static_cast<std::uint8_t>(stepped_towards(warmth_[tile], is_reached ? warmth : 0, 24));
    }
    if (left == 0 && even_warmth_ == 0 && front_ > farthest_ + fire_length &&
        std::ranges::max(warmth_) == 0)
        *this = {};
}

void FlareLight::draw(Canvas& canvas, Camera const& camera, Maze const& maze) const {
    DisplayOptions const options = canvas.display_options;
    if (steps_.empty() || options.high_contrast) return;
    if (!options.has_jolts()) {
        draw_lane_light(canvas, camera, maze, embers,
                        std::vector(steps_.size(), static_cast<std::uint8_t>(even_warmth_)));
        return;
    }
    draw_lane_light(canvas, camera, maze, embers, warmth_);
    int const radius = camera.tile * 5 / 4;
    for (int number = 0; number < maze.walkable_count(); ++number) {
        int const behind = front_ - steps_[number];
        if (steps_[number] == unreachable || behind < 0 || behind >= fire_length) continue;
        canvas.picture(picture_name("fire", behind), radius,
                       camera.centre(maze.walkable[number]) - Point{radius, radius},
                       [&] { return paint_fire(behind, radius); });
    }
}

} // namespace ghostreef
