#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "replays/background_job.hpp"
#include "replays/played_replay.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <atomic>

namespace ghostreef {
namespace {

/// Shows how far a long replay has been played in the background, and then opens it.
class ReplayLoadingScreen final : public Screen {
public:
    ReplayLoadingScreen(Path file, ReplayUse use, Context& context)
        : Screen(context), file_(std::move(file)), use_(use) {}

    ~ReplayLoadingScreen() override { stopping_ = true; }

    [[nodiscard]] int speed() const override { return 100; }
    std::vector<Hint> hints() override { return {{{Button::back}, tr("Stop")}}; }

    Next handle(WindowEvent const& event) override {
        // It stays until the job has noticed, since waiting for that would freeze the window.
        if (goes_back(event, context_.mixer)) stopping_ = true;
        return {};
    }

    Next tick() override {
        if (is_over_) return go_back();
        try {
            is_over_ = job_.is_done();
            if (!is_over_) return {};
            if (stopping_) return go_back();
            return use_ == ReplayUse::watch ? replace_with(WatchReplay{file_, played_})
                                            : replace_with(ContinueGame{file_, played_});
        } catch (UserError const& error) {
            return stopping_ ? go_back() : replace_with(error_dialog(error));
        }
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr Rect plaque{220, 170, 520, 200};
        constexpr Rect bar{260, 250, 440, 14};
        std::int64_t const length = std::max<std::int64_t>(length_, 1);
        std::int64_t const tick = std::min<std::int64_t>(tick_, length);
        draw_heading(stage, use_ == ReplayUse::watch ? tr("Replay") : tr("Continue"));
        draw_plaque(stage, plaque);
        stage.text(stopping_ ? tr("Stopping") : tr("Retracing the dive"), {stage_middle, 212},
                   {.align = Align::centre, .size = TextSize::large});
        stage.panel(bar, ink::frame, ink::night);
        int const done = static_cast<int>((bar.width - bar.height) * tick / length);
        stage.panel({bar.x, bar.y, bar.height + done, bar.height}, ink::glow, ink::glow);
        draw_tally(stage, {stage_middle - 150, 316}, grouped(level_), tr("depth"));
        draw_tally(stage, {stage_middle, 316}, fmt::format("{}%", 100 * tick / length), tr("done"));
        draw_tally(stage, {stage_middle + 150, 316}, as_time(tick), tr("under water"));
    }

private:
    /// It may be on another thread, so of what the screen uses it touches only the atomic members.
    bool step() {
        TickWatcher const watch = [this](Timeline const& game, Events const& /*events*/) {
            length_ = game.length();
            tick_ = game.tick();
            level_ = game.run().state().level;
            return !stopping_;
        };
        if (!played_) {
            played_ = unplayed(use_ == ReplayUse::watch ? load_replay(file_, watch)
                                                        : load_saved_game(file_));
            return stopping_;
        }
        constexpr int ticks_to_a_step = 1000;
        auto const briefly = [&](Timeline const& game, Events const& events) {
            return watch(game, events) && game.tick() % ticks_to_a_step != 0 && !events.cleared;
        };
        if (!play_with_log(*played_, file_, briefly)) return stopping_;
        // Watching starts on the first maze, whose routes the course may have let go by now.
        GameSetup const& setup = played_->timeline.run().setup();
        if (use_ == ReplayUse::watch) std::ignore = setup.board(setup.level);
        return true;
    }

    Path const file_;
    ReplayUse const use_;
    std::atomic<bool> stopping_ = false;
    std::atomic<std::int64_t> tick_ = 0;
    std::atomic<std::int64_t> length_ = 0;
    std::atomic<int> level_ = 1;
    bool is_over_ = false; ///< It is ticked again if the screen that it asked for fails to open.
    std::shared_ptr<PlayedReplay> played_;
    BackgroundJob job_{[this] { return step(); }}; ///< Last, since it uses the others.
};

} // namespace

ScreenPtr make_replay_loading(Path file, ReplayUse use, Context& context) {
    return std::make_unique<ReplayLoadingScreen>(std::move(file), use, context);
}

} // namespace ghostreef
