#include "ghostreef/view/scenes/ending_scene.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr int escort_cell = 62;
constexpr double surface_height = 410; ///< On the stage, once the submarine is up.

/// Goes smoothly from 0 at `from` to 1 at `to`.
double eased(double from, double to, double ticks) {
    return smoothstep((ticks - from) / (to - from));
}

ChartPlace part_way(ChartPlace from, ChartPlace to, double part) {
    return {std::lerp(from.x, to.x, part), std::lerp(from.depth, to.depth, part)};
}

double depth_of_ascent(ChartRoute const& route, double ticks) {
    return (route.place_of(route.clam()).depth - 50) *
           (1 - eased(EndingScene::sets_off, EndingScene::surfaces, ticks));
}

class EndingPainter {
public:
    EndingPainter(Stage const& stage, ChartRoute const& route, double ticks)
        : route_(route), time_(ticks), tick_(static_cast<std::int64_t>(ticks)),
          display_options_(stage.canvas().display_options),
          view_(stage, route, {stage_middle, ship_height(route, ticks)}) {}

    void draw_sea() const {
        view_.draw_sea(Sky::dawn);
        view_.sprite({&sheets::clam}, route_.place_of(route_.clam()), 56);
    }

    void draw_stars(std::span<int const> stars) const {
        for (int stop = 0; stop < std::ssize(stars); ++stop) {
            ChartPlace const place = route_.place_of(stop);
            double const passed = place.depth - depth_of_ascent(route_, time_);
            int const count = view_.shows(place.depth) ? std::min(stars[stop], 3) : 0;
            // Once the submarine is by, they fly apart and fade.
            double const flight = std::clamp(passed / 110, 0.0, 1.0);
            for (int star = 0; star < count; ++star) {
                double const side = star - (count - 1) / 2.0;
                view_.sprite(
                    sprites::star,
                    {place.x + side * (26 + 70 * flight),
                     place.depth + 3 * std::sin(display_options_.idle(time_) / 20 + star + stop)},
                    48, static_cast<int>(255 * (1 - flight)));
            }
        }
    }

    void draw_escort(std::span<Character const> cast) const {
        for (int role = 0; role < std::ssize(cast); ++role) {
            ChartPlace const place = escort_place(role, std::ssize(cast), time_);
            double const onwards = escort_place(role, std::ssize(cast), time_ + 4).x - place.x;
            double const wakes = EndingScene::pearl_taken + 12.0 * role;
            view_.sprite(ghost_sprite(cast[role], color_of(cast, role, display_options_),
                                      Bearing{onwards < 0 ? -1.0F : 1.0F}, tick_ + 7 * role),
                         place, escort_cell,
                         static_cast<int>(255 * eased(wakes, wakes + 50, time_)));
        }
    }

    void draw_hero() const {
        ChartPlace const place = hero_place(time_);
        ChartPlace const next = hero_place(time_ + 4);
        bool const climbs = place.depth - next.depth > 3;
        Bearing const bearing{next.x < place.x - 0.5 && climbs ? -1.0F : 1.0F, climbs ? -0.5F : 0};
        for (int bubble = 0; bubble < 4 && climbs && display_options_.has_trimmings(); ++bubble) {
            Ticks const age = static_cast<Ticks>(tick_ + 9 * bubble) % sheets::bubble.duration();
            ChartPlace const wake = hero_place(time_ - age);
            view_.sprite(animated(sprites::bubble, age),
                         {wake.x + 9 * (bubble - 1.5), wake.depth + 20}, 64);
        }
        view_.sprite(lamp_sprite(bearing, false), place, 104);
        view_.sprite(submarine_sprite(bearing, tick_), place, 104);

        double const lifted = eased(EndingScene::pearl_taken, EndingScene::sets_off - 30, time_);
        ChartPlace const pearl =
            part_way(route_.place_of(route_.clam()), {place.x, place.depth - 48}, lifted);
        view_.sprite(sprites::dot, pearl, 190, static_cast<int>(255 * std::min(4 * lifted, 1.0)));
        if (std::int64_t const since = tick_ % 90 / 2;
            lifted > 0 && since < sheets::glint.duration() && !display_options_.reduced_flashing &&
            display_options_.has_trimmings())
            view_.sprite(animated({&sheets::glint}, since), pearl, 110);
    }

private:
    /// Where the surface is on the stage, for the submarine to stay in view.
    static double ship_height(ChartRoute const& route, double ticks) {
        double const up = eased(EndingScene::surfaces - 200, EndingScene::surfaces + 40, ticks);
        return std::lerp(310.0, surface_height, up) - depth_of_ascent(route, ticks);
    }

    /// It sinks to the clam, climbs the route, and comes up astern of the ship.
    [[nodiscard]] ChartPlace hero_place(double ticks) const {
        double const above = 130 * (1 - eased(-60, EndingScene::pearl_taken - 20, ticks));
        ChartPlace const place = route_.at_depth(depth_of_ascent(route_, ticks) - above);
        double const home = eased(EndingScene::surfaces - 170, EndingScene::surfaces, ticks);
        return part_way({place.x, place.depth + 3 * std::sin(display_options_.idle(ticks) / 25)},
                        {-110, 3 * std::sin(display_options_.idle(ticks) / 25) - 2}, home);
    }

    /// In a line behind the submarine, and at last in a ring under the ship.
    [[nodiscard]] ChartPlace escort_place(int role, std::ptrdiff_t count, double ticks) const {
        double const angle =
            display_options_.idle(ticks) / 110 + 6.283 * role / static_cast<double>(count);
        ChartPlace const bottom = route_.place_of(route_.clam());
        ChartPlace const waiting{bottom.x + 120 * std::sin(angle),
                                 bottom.depth - 60 + 45 * std::cos(angle)};
        ChartPlace following = route_.at_depth(
            std::min(depth_of_ascent(route_, ticks) + 44 + 27.0 * role, bottom.depth));
        following.x += 16 * std::sin(display_options_.idle(ticks) / 17 + 2 * role);
        ChartPlace const dancing{230 * std::sin(angle), 58 + 18 * std::cos(angle)};
        return part_way(part_way(waiting, following,
                                 eased(EndingScene::sets_off, EndingScene::sets_off + 130, ticks)),
                        dancing,
                        eased(EndingScene::surfaces - 120, EndingScene::surfaces + 60, ticks));
    }

    ChartRoute const& route_;
    double time_;
    std::int64_t tick_;
    DisplayOptions display_options_;
    ChartView view_;
};

} // namespace

int EndingScene::stars_gathered(double ticks) const {
    int gathered = 0;
    for (int stop = 0; stop < std::ssize(stars); ++stop) {
        if (route.place_of(stop).depth >= depth_of_ascent(route, ticks)) gathered += stars[stop];
    }
    return gathered;
}

void EndingScene::draw(Stage const& stage, double ticks) const {
    EndingPainter const scene{stage, route, ticks};
    scene.draw_sea();
    scene.draw_stars(stars);
    scene.draw_escort(cast);
    scene.draw_hero();
}

} // namespace ghostreef
