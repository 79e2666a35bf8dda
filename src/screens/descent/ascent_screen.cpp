#include "descent/zone_chart.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenes/chart_view.hpp"
#include "screens.hpp"
#include "widgets/key_guard.hpp"
#include "widgets/menu.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

ChartRoute route_of(GameRun const& run) {
    DescentRules const& descent = descent_of(run.level().rules());
    std::vector<ChartRoute::Stop> stops;
    stops.reserve(descent.reefs.size());
    for (ReefPlan const& reef : descent.reefs)
        stops.push_back({reef.zone, reef.water, run.level().maze().map.color});
    return ChartRoute{stops};
}

/// The way up after a win. The submarine tows its fittings to the sunrise, and its haul doubles.
class AscentScreen final : public Screen {
public:
    AscentScreen(ShowAscent request, Context& context)
        : Screen(context), run_(std::move(request.run)), route_(route_of(*run_)) {}

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override { return 100; }
    [[nodiscard]] std::optional<Music> music() const override { return Music{Tune::ending}; }

    std::vector<Hint> hints() override {
        return {{{Button::confirm}, is_up() ? tr("Go on") : tr("Skip")}};
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        bool const asks =
            event.freshly_presses(Button::confirm) || event.kind == WindowEvent::Kind::click;
        // A thumb may still be on the lamp's button.
        if (!asks || age_ < KeyGuard::rest) return {};
        if (is_up()) return go_back();
        age_ = arrives - 1;
        return {};
    }

    Next tick() override {
        constexpr std::array scale{-5, -3, 0, 2, 4, 7, 9, 12};
        constexpr Ticks between_chimes = arrives / scale.size();
        if (++age_ == arrives) {
            context_.mixer.play(Sound::won);
        } else if (!is_up() && age_ % between_chimes == 0) {
            context_.mixer.play(SoundEffect{Sound::star, scale[age_ / between_chimes], 0.4F});
        }
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return whole.is_upright() ? whole.showing(centred_on({stage_middle, 270}, {560, 540}))
                                  : whole;
    }

    void draw(Stage const& stage, float blend) override {
        double const ticks = static_cast<double>(age_) + blend;
        double const risen = smoothstep(ticks / arrives);
        double const depth = route_.place_of(route_.clam()).depth * (1 - risen);
        ChartView const view{stage, route_, {stage_middle, std::lerp(330.0, 400.0, risen) - depth}};
        view.draw_sea(Sky::dawn);
        draw_convoy(view, depth, stage.canvas().display_options.idle(ticks));

        std::int64_t const haul = run_->state().score;
        std::string const shown =
            grouped(haul + std::llround(static_cast<double>(run_->final_score() - haul) * risen));
        if (!is_up()) {
            draw_tag(stage, {stage_middle, 48}, shown, ink::brass, TextSize::heading);
            return;
        }
        stage.text(tr("The Leviathan is beaten"), {stage_middle, 90},
                   {ink::pearl, Align::centre, TextSize::heading, stage.area().width - 16});
        stage.text(tr("The sea lies quiet, and your haul is doubled."), {stage_middle, 138},
                   {ink::pearl, Align::centre, TextSize::large, stage.area().width - 16});
        draw_tag(stage, {stage_middle, 198}, shown, ink::brass, TextSize::heading);
    }

private:
    static constexpr Ticks arrives = 8 * ticks_per_second;

    [[nodiscard]] bool is_up() const { return age_ >= arrives; }

    /// The fittings follow in a line, and at last spread out under the ship.
    void draw_convoy(ChartView const& view, double depth, double ticks) const {
        Gear const& gear = run_->level().gear();
        double const home = smoothstep(1 - depth / 160);
        auto const count = static_cast<double>(
            std::ranges::count_if(gear.fittings(), [](Fitting const* one) { return !one->shape; }));
        for (double place = 0; Fitting const* fitting : gear.fittings()) {
            if (fitting->shape) continue;
            ChartPlace const towed = route_.at_depth(depth + 60 + 34 * place);
            ChartPlace const spread{52 * (place - (count - 1) / 2),
                                    74 + 6 * std::sin(ticks / 20 + place)};
            view.sprite(
                sprites::emblem(fitting->look),
                {std::lerp(towed.x, spread.x, home), std::lerp(towed.depth, spread.depth, home)},
                42);
            ++place;
        }
        Sprite hero = animated(sprites::hull(gear.shape()), static_cast<std::int64_t>(ticks));
        hero.pose.mirrored = home < 0.5 && route_.at_depth(depth - 8).x < route_.at_depth(depth).x;
        hero.pose.tilt = home < 0.5 ? -30 : 0;
        view.sprite(hero,
                    {std::lerp(route_.at_depth(depth).x, -130.0, home),
                     depth + 3 * std::sin(ticks / 25) - 2},
                    104);
    }

    std::shared_ptr<GameRun const> run_;
    ChartRoute route_;
    std::int64_t age_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowAscent request, Context& context) {
    return std::make_unique<AscentScreen>(std::move(request), context);
}

} // namespace ghostreef
