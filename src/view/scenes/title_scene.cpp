#include "ghostreef/view/scenes/title_scene.hpp"

#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

// The scene's round, in ticks.
constexpr int flare_drops = 300;
constexpr int flare_lights = 480;
constexpr int flare_wanes = 660;
constexpr int flare_dies = 730;
constexpr int scene_round = 900;

constexpr int cast_cell = 96;
constexpr int hero_cell = 128;
constexpr int prop_cell = 80;

/// The sine of a share of a whole turn.
double swing(double turns) {
    return std::sin(2 * std::numbers::pi * turns);
}

class TitleScene {
public:
    TitleScene(Stage const& stage, Rect area, double ticks)
        : stage_(stage), options_(stage.canvas().display_options), area_(area), time_(ticks),
          tick_(static_cast<std::int64_t>(ticks)), moment_(std::fmod(ticks, scene_round)) {}

    void draw_cast(std::span<Character const> cast) const {
        constexpr double lap = 1500;
        double const recoil = std::clamp((moment_ - flare_lights) / 25, 0.0, 1.0) *
                              std::clamp((flare_dies + 80 - moment_) / 80, 0.0, 1.0);
        double const reach = 0.86 + 0.14 * swing(recoil / 4);
        for (int role = 0; role < std::ssize(cast); ++role) {
            double const turns = time_ / lap + role / static_cast<double>(cast.size());
            double const lowness = swing(turns + 0.25);
            Bearing const bearing{static_cast<float>(std::clamp(30 * lowness, -1.0, 1.0))};
            double const x = reach * (area_.width - cast_cell) / 2 * swing(turns);
            double const y = (area_.height - cast_cell) / 2.0 * lowness * reach +
                             5 * swing(time_ / 130 + role * 0.3);
            Color const color = color_of(cast, role, options_);
            draw(ghost_sprite(cast[role], color, bearing, tick_ + 7 * std::int64_t{role},
                              state_of(cast[role])),
                 x, y - 8, cast_cell);
        }
    }

    void draw_clam() const {
        double const y = area_.height / 2.0 - 50;
        draw({&sheets::clam}, 72, y, prop_cell);
        std::int64_t const since = tick_ % 150 / 2;
        if (since < sheets::glint.duration() && !options_.reduced_flashing &&
            options_.has_trimmings())
            draw(animated({&sheets::glint}, since), 66, y + 4, prop_cell);
    }

    void draw_hero() const {
        double const x = -50 + 10 * swing(time_ / 420);
        double const y = -14 + 6 * swing(time_ / 170);
        Bearing const peering{1, 0.25F};
        for (int bubble = 0; bubble < 3 && options_.has_trimmings(); ++bubble) {
            double const age = std::fmod(time_ / 3 + bubble * 12, sheets::bubble.duration());
            draw(animated(sprites::bubble, static_cast<Ticks>(age)),
                 x - 54 - age / 2 + 4 * swing(age / 20 + bubble * 0.4), y - 26 - 2 * age,
                 prop_cell);
        }
        if (moment_ >= flare_drops && moment_ < flare_lights) {
            double const above = (flare_lights - moment_) / (flare_lights - flare_drops);
            draw(animated(sprites::power_dot, options_.reduced_flashing ? 0 : tick_),
                 x + 30 * above * swing(above * 1.5), y - 20 - above * area_.height * 0.4,
                 prop_cell, std::min(static_cast<int>(1500 * (1 - above)), 255));
        }
        draw(lamp_sprite(peering, blazes()), x, y, hero_cell);
        draw(submarine_sprite(peering, tick_), x, y, hero_cell);
    }

private:
    [[nodiscard]] bool blazes() const { return moment_ >= flare_lights && moment_ < flare_dies; }

    [[nodiscard]] GhostState state_of(Character const& character) const {
        if (!blazes()) return GhostState::swimming;
        if (!character.fears_flare) return GhostState::roused;
        return moment_ < flare_wanes ? GhostState::frightened : GhostState::recovering;
    }

    /// From the middle of the area, in fractions of a unit, so that a large window moves smoothly.
    void draw(Sprite const& sprite, double x, double y, int cell, int alpha = 255) const {
        double const scale = stage_.to_pixels(1000) / 1000.0;
        Point const shift{static_cast<int>(std::lround(x * scale)),
                          static_cast<int>(std::lround(y * scale))};
        stage_.canvas().sprite(sprite, stage_.to_pixels(area_.centre()) + shift,
                               stage_.to_pixels(cell), alpha);
    }

    Stage const& stage_;
    DisplayOptions options_;
    Rect area_;
    double time_;
    std::int64_t tick_;
    double moment_; ///< Within the round.
};

} // namespace

void draw_title_scene(Stage const& stage, std::span<Character const> cast, Rect area,
                      double ticks) {
    TitleScene const scene{stage, area, stage.canvas().display_options.idle(ticks)};
    scene.draw_cast(cast);
    scene.draw_clam();
    scene.draw_hero();
}

} // namespace ghostreef
