#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "replays/played_replay.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

namespace ghostreef {
namespace {

/// Shows how far another thread has played a long replay, and then opens it.
class ReplayLoadingScreen final : public Screen {
public:
    ReplayLoadingScreen(Path file, ReplayUse use, Context& context)
        : Screen(context), file_(std::move(file)), use_(use),
          played_(std::async(std::launch::async, [this] { return load_and_verify(); })) {}

    ~ReplayLoadingScreen() override { stopping_ = true; }

    [[nodiscard]] int speed() const override { return 100; }
    std::vector<Hint> hints() override { return {{{Button::back}, tr("Stop")}}; }

    Next handle(WindowEvent const& event) override {
        // It stays until the thread has noticed, since waiting for that would freeze the window.
        if (goes_back(event, context_.mixer)) stopping_ = true;
        return {};
    }

    Next tick() override {
        if (!played_.valid()) return go_back();
        if (played_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return {};
        if (stopping_) return go_back();
        try {
            return use_ == ReplayUse::watch ? replace_with(WatchReplay{file_, played_.get()})
                                            : replace_with(ContinueGame{file_, played_.get()});
        } catch (UserError const& error) {
            return replace_with(error_dialog(error));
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
    /// On the other thread, which touches only the atomic members and the constant ones.
    std::shared_ptr<PlayedReplay> load_and_verify() {
        TickWatcher const watch = [this](Timeline const& game, Events const& /*events*/) {
            length_ = game.length();
            tick_ = game.tick();
            level_ = game.run().state().level;
            return !stopping_;
        };
        Replay replay =
            use_ == ReplayUse::watch ? load_replay(file_, watch) : load_saved_game(file_);
        if (stopping_) return nullptr;
        GameSetup const setup = replay.setup;
        level_ = setup.level;
        std::shared_ptr<PlayedReplay> played = play_with_log(std::move(replay), file_, watch);
        // Watching starts on the first maze, whose routes the course may have let go by now.
        if (use_ == ReplayUse::watch && !stopping_) std::ignore = setup.board(setup.level);
        return played;
    }

    Path const file_;
    ReplayUse const use_;
    std::atomic<bool> stopping_ = false;
    std::atomic<std::int64_t> tick_ = 0;
    std::atomic<std::int64_t> length_ = 0;
    std::atomic<int> level_ = 1;
    /// Last, since its thread uses the others, and its end waits for that thread.
    std::future<std::shared_ptr<PlayedReplay>> played_;
};

} // namespace

ScreenPtr make_replay_loading(Path file, ReplayUse use, Context& context) {
    return std::make_unique<ReplayLoadingScreen>(std::move(file), use, context);
}

} // namespace ghostreef
