#include "ghostreef/i18n/tr.hpp"

#include "ghostreef/session/session.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "play/game_display.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// The search pilot plays one level of a drawing, and the editor is told how that went.
class PilotTrialScreen final : public Screen {
public:
    PilotTrialScreen(TryWithPilot request, Context& context)
        : Screen(context), report_(std::move(request.report)), session_(Timeline{request.setup}),
          pilot_(PilotName::search, request.setup.seed), display_(state(), context.mixer) {
        session_.seats.front() = &pilot_;
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override { return 100; }
    [[nodiscard]] std::optional<Music> music() const override { return display_.music(); }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{
            {{Button::left, Button::right}, tr("Speed")},
            {{Button::confirm}, tr("Skip to the verdict"), tr("Enter or click")}};
        for (Hint const& hint : display_.hints()) hints.push_back(hint);
        hints.push_back({{Button::back}, tr("Stop")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        bool const clicks = event.kind == WindowEvent::Kind::click;
        if (event.freshly_presses(Button::back) || event.freshly_presses(Button::pause) ||
            (clicks && event.mouse == WindowEvent::Mouse::right))
            return finish(PilotVerdict::End::stopped);
        if (event.freshly_presses(Button::confirm) || clicks) pace_ = skipping_pace;
        if (int const step = sideways(event) - event.wheel.y; step != 0)
            pace_ = std::clamp(step > 0 ? pace_ * 2 : pace_ / 2, 1, fastest_pace);
        display_.handle(event, state());
        return {};
    }

    Next tick() override {
        for (int i = 0; i < pace_; ++i) {
            Events const events = session_.tick();
            display_.follow(session_.timeline(), session_.log(), events, pace_ == 1);
            if (events.cleared) return finish(PilotVerdict::End::won);
            if (session_.run().is_over()) return finish(PilotVerdict::End::lost);
            if (state().tick >= patience()) return finish(PilotVerdict::End::gave_up);
        }
        return {};
    }

    void draw(Stage const& stage, float blend) override {
        std::string const caption =
            pace_ == skipping_pace ? tr("Skipping…") : tr("Speed ×{}", pace_);
        display_.draw(
            stage, session_.run(), pace_ == 1 ? blend : 1,
            {{tr("Pilot"), as_time(state().tick), ink::copper}, pace_ == 1 ? "" : caption},
            &pilot_.pilot());
    }

private:
    static constexpr int fastest_pace = 16;
    static constexpr int skipping_pace = 100;

    [[nodiscard]] State const& state() const { return session_.run().state(); }
    [[nodiscard]] Level const& level() const { return session_.run().level(); }

    /// A map may be sound and still never end, as with too many ghosts to burst.
    [[nodiscard]] std::int64_t patience() const {
        constexpr int ten_minutes = 600;
        Maze const& maze = level().maze();
        int const to_survive = maze.map.goal.kind == Goal::Kind::survive ? maze.map.goal.count : 0;
        return std::int64_t{ticks_per_second} *
               (std::max(ten_minutes, maze.walkable_count()) + to_survive);
    }

    Next finish(PilotVerdict::End end) {
        report_({end, state().tick, static_cast<int>(session_.log().losses().size())});
        return go_back();
    }

    std::function<void(PilotVerdict)> report_;
    Session session_;
    PilotInput pilot_;
    GameDisplay display_;
    int pace_ = 1; ///< The game's ticks in each of the screen's.
};

} // namespace

ScreenPtr screen_for(TryWithPilot request, Context& context) {
    return std::make_unique<PilotTrialScreen>(std::move(request), context);
}

} // namespace ghostreef
