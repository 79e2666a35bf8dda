#include "ghostreef/view/scenes/chart_route.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

constexpr int longest_stretch = 10;
constexpr int steps_to_a_bend = 4;
constexpr double route_reach = 180;

/// A short pack is spread out, so that it too fills the stage.
int route_step(std::size_t stops) {
    return std::max(330 / (static_cast<int>(stops) + 2), 64);
}

} // namespace

ChartRoute::ChartRoute(std::span<Stop const> stops) : step_(route_step(stops.size())) {
    int depth = 0;
    for (int i = 0; i < std::ssize(stops); ++i) {
        Stop const& stop = stops[i];
        bool const begins_zone = i == 0 || stop.zone != stops[i - 1].zone;
        if (begins_zone || i - stretches_.back().first_stop == longest_stretch) {
            stretches_.push_back({begins_zone ? stop.zone : "", i, i == 0 ? 0 : depth + step_ / 2,
                                  stop.water, stop.color});
        }
        // A zone's title takes the place of a stop.
        depth += i == 0 || (begins_zone && !stop.zone.empty()) ? 2 * step_ : step_;
        depths_.push_back(depth);
    }
    depths_.push_back(depth + std::max(step_, 100));
}

ChartPlace ChartRoute::at_depth(double depth) const {
    return {-route_reach * std::sin(std::numbers::pi * depth / (steps_to_a_bend * step_)), depth};
}

ChartPlace ChartRoute::title_place(Stretch const& stretch) const {
    return at_depth(depths_[stretch.first_stop] - step_);
}

int ChartRoute::stretch_at(double depth) const {
    auto const below = std::ranges::upper_bound(stretches_, depth, {}, [](Stretch const& stretch) {
        return static_cast<double>(stretch.top);
    });
    return std::max(static_cast<int>(below - stretches_.begin()) - 1, 0);
}

} // namespace ghostreef
