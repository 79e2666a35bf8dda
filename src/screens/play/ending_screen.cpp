#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenes/ending_scene.hpp"
#include "packs/pack_standing.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// In a long pack several dives share a stop, since the way up always takes the same time.
EndingScene ending_of(Pack const& pack, PackStanding const& standing) {
    constexpr std::size_t most_stops = 36;
    std::size_t const count = std::min(pack.dives.size(), most_stops);
    std::vector<ChartRoute::Stop> stops(count);
    std::vector<int> stars(count);
    std::vector<Character> cast;
    for (std::size_t i = 0; i < pack.dives.size(); ++i) {
        PackDive const& dive = pack.dives[i];
        std::size_t const stop = i * count / pack.dives.size();
        stops[stop] = stop_for(dive);
        stars[stop] += standing.stars[i].count();
        if (dive.setup) cast = dive.setup->rules.values->cast;
    }
    return {ChartRoute{stops}, std::move(stars), std::move(cast)};
}

class EndingScreen final : public Screen {
public:
    EndingScreen(ShowChart chart, Pack const& pack, Context& context)
        : Screen(context), chart_(std::move(chart)), name_(tr_data(pack.name)),
          text_(tr_data(pack.ending)), standing_(pack, context.dives),
          scene_(ending_of(pack, standing_)) {
        text_.erase(text_.find_last_not_of(" \n") + 1);
        if (text_.empty()) text_ = tr("The great pearl is up, and the sea lies quiet.");
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override { return 100; }
    [[nodiscard]] std::optional<Music> music() const override { return Music{Tune::ending}; }

    std::vector<Hint> hints() override {
        return {{{Button::confirm}, is_up() ? tr("To the chart") : tr("Skip")}};
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return replace_with(chart_);
        if (!event.freshly_presses(Button::confirm) && event.kind != WindowEvent::Kind::click)
            return {};
        if (is_up()) return replace_with(chart_);
        age_ = EndingScene::surfaces;
        return {};
    }

    Next tick() override {
        constexpr std::array scale{0, 2, 4, 7, 9};
        int const before = gathered();
        ++age_;
        if (age_ == EndingScene::pearl_taken) context_.mixer.play(Sound::bonus_taken);
        if (gathered() > before)
            context_.mixer.play(SoundEffect{Sound::star, scale[chimes_++ % scale.size()], 0.35F});
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return whole.is_upright() ? whole.showing(centred_on({stage_middle, 270}, {560, 540}))
                                  : whole;
    }

    void draw(Stage const& stage, float blend) override {
        scene_.draw(stage, static_cast<double>(age_) + blend);
        if (is_up()) {
            draw_words(stage);
        } else if (gathered() > 0) {
            draw_tag(stage, {stage_middle, 40}, fmt::format("★ {}", gathered()), ink::brass,
                     TextSize::heading);
        }
    }

private:
    [[nodiscard]] bool is_up() const { return age_ >= EndingScene::surfaces; }
    [[nodiscard]] int gathered() const { return scene_.stars_gathered(static_cast<double>(age_)); }

    /// They stand in the sky, and come a line at a time.
    void draw_words(Stage const& stage) const {
        Rect const room =
            centred_on({stage_middle, 224}, {std::min(840, stage.area().width - 20), 224});
        constexpr Ticks between_lines = 30;
        TextStyle style{ink::pearl, Align::centre, TextSize::large, room.width};
        auto const height = [&] {
            return static_cast<int>(stage.wrap(text_, room.width, style.size).size()) *
                   Stage::line_height(style.size);
        };
        for (TextSize const smaller : {TextSize::body, TextSize::small}) {
            if (height() > room.height) style.size = smaller;
        }
        stage.text(name_, {stage_middle, 42},
                   {ink::pearl, Align::centre, TextSize::heading, room.width});
        bool const has_all = standing_.earned == most_stars * standing_.playable;
        stage.text(standing_.star_text() + (has_all ? "   " + tr("Every star!") : ""),
                   {stage_middle, 84}, {ink::brass, Align::centre, TextSize::large, room.width});

        int const line = Stage::line_height(style.size);
        int const top = room.y + std::max(room.height - height(), 0) / 3;
        std::int64_t const lines = (age_ - EndingScene::surfaces) / between_lines;
        stage.canvas().clip(
            stage.band(top, top + line * static_cast<int>(std::min<std::int64_t>(lines, 20))));
        stage.paragraph(text_, {stage_middle, top + line / 2}, style, room.height / line + 1);
        stage.canvas().clip(std::nullopt);
    }

    ShowChart chart_;
    std::string name_;
    std::string text_;
    PackStanding standing_;
    EndingScene scene_;
    std::int64_t age_ = 0;
    std::size_t chimes_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowEnding const& request, Context& context) {
    Pack const pack = open_pack(request.chart.pack, context.folders, request.chart.options);
    return std::make_unique<EndingScreen>(request.chart, pack, context);
}

} // namespace ghostreef
