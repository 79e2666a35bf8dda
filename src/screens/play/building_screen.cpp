#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenes/building.hpp"
#include "screens.hpp"

#include <fmt/format.h>

#include <array>

namespace ghostreef {
namespace {

class BuildingScreen final : public Screen {
public:
    BuildingScreen(ShowBuilding request, Context& context)
        : Screen(context), request_(std::move(request)), show_(*request_.maze) {}

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] Stage framed(Stage const& whole) override { return game_stage(whole); }
    /// A Descent has a reef to build every minute.
    [[nodiscard]] int speed() const override { return request_.last_level ? 250 : 100; }
    [[nodiscard]] std::optional<Music> music() const override { return std::nullopt; }
    std::vector<Hint> hints() override { return {{{Button::confirm}, tr("Skip"), tr("Any key")}}; }

    Next handle(WindowEvent const& event) override {
        // The game must not start while the player is away.
        if (event.kind == WindowEvent::Kind::interrupted)
            return go_to(question(tr("Paused"), "", {{tr("Resume"), stay}}));
        bool const skips = (event.kind == WindowEvent::Kind::press && !event.repeat) ||
                           event.kind == WindowEvent::Kind::click;
        return skips ? go_back() : stay();
    }

    Next tick() override {
        double const before = seconds(0);
        ++age_;
        for (BuildingShow::Landing const landing : show_.landings()) {
            if (landing.time > before && landing.time <= seconds(0)) play_thud(landing.foot);
        }
        return seconds(0) < BuildingShow::length ? stay() : go_back();
    }

    void draw(Stage const& stage, float blend) override {
        Camera const camera =
            frame_whole_maze(show_.maze(), stage, hud_height, field_bottom(show_.maze()));
        show_.draw(stage.canvas(), camera, seconds(blend));
        draw_hud_band(stage);
        if (request_.last_level) {
            Map const& map = show_.maze().map;
            draw_gauge(stage, {tr("Seed"), std::to_string(request_.seed)}, Align::left);
            draw_gauge(stage, {"", tr_data(map.name), accent_of(map.water)}, Align::centre);
            draw_gauge(stage,
                       {tr("Depth"), fmt::format("{} / {}", request_.level, *request_.last_level)},
                       Align::right);
            return;
        }
        draw_gauge(stage, {tr("Seed"), std::to_string(request_.seed)}, Align::centre);
        draw_gauge(stage, {tr("Depth"), grouped(request_.level)}, Align::right);
    }

private:
    [[nodiscard]] double seconds(float blend) const {
        return (age_ + static_cast<double>(blend)) / ticks_per_second;
    }

    /// The higher a block lands, the higher its note.
    void play_thud(Tile foot) {
        constexpr std::array scale{9, 7, 4, 2, 0, -3};
        Maze const& maze = show_.maze();
        float const across = static_cast<float>(foot.x) / static_cast<float>(maze.width());
        context_.mixer.play({.sound = Sound::thud,
                             .semitones = scale[foot.y * scale.size() / maze.height()],
                             .pan = request_.maze->layout.is_mirrored ? 0 : 2 * across - 1});
    }

    ShowBuilding request_;
    BuildingShow show_;
    Ticks age_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowBuilding request, Context& context) {
    return std::make_unique<BuildingScreen>(std::move(request), context);
}

} // namespace ghostreef
