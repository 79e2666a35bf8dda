#include "descent/run_report.hpp"
#include "dialogs/game_report.hpp"
#include "dialogs/interlude.hpp"
#include "echoes/sharing.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "play/game_display.hpp"
#include "replays/played_replay.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <array>

namespace ghostreef {
namespace {

/// Who played, where programs did, in about `room` characters. A short name leaves the other more.
std::string programs_caption(GameNotes const& notes, std::size_t room) {
    auto const beside = [room](std::string const& name, std::string const& other) {
        return without_middle(name, room - std::min(to_utf32(other).size(), room / 2));
    };
    std::string diver = beside(notes.diver, notes.ghost_team);
    std::string const team = beside(notes.ghost_team, notes.diver);
    if (team.empty()) return diver;
    // Translators: the names of programs, the diver's first.
    return diver.empty() ? tr("Against {}", team) : tr("{} against {}", diver, team);
}

std::string replay_caption(GameRun const& run, GameNotes const& notes) {
    if (run.setup().dive() == nullptr && !run.setup().is_descent())
        return programs_caption(notes, 48);
    std::string const programs = programs_caption(notes, 32);
    return tr_data(run.level().maze().map.name) + (programs.empty() ? "" : ": " + programs);
}

class ReplayScreen final : public Screen {
public:
    ReplayScreen(PlayedReplay played, Context& context)
        : Screen(context), timeline_(std::move(played.timeline)), log_(std::move(played.log)),
          whole_(replay_of(timeline_, played.notes)), sender_(std::move(played.sender)),
          display_(timeline_.run().state(), context.mixer) {
        GameRun const& run = timeline_.run();
        if (has_report())
            report_ = run.setup().is_descent() ? run_report_of(run) : report_of(run, log_);
        seek(0);
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] Stage framed(Stage const& whole) override { return game_stage(whole); }
    [[nodiscard]] int speed() const override {
        return paused_ || timeline_.at_end() ? 0 : speeds[speed_].percent;
    }

    [[nodiscard]] std::optional<Music> music() const override { return display_.music(); }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Button::confirm}, confirm_action()},
                                {{Button::left, Button::right}, tr("Seek")},
                                {.buttons = {Button::up, Button::down},
                                 .action = tr("Speed"),
                                 .on_touch = Hint::OnTouch::button}};
        for (Hint const& hint : display_.hints()) hints.push_back(hint);
        if (!display_.shows_minds()) hints.push_back({{Button::hint}, tr("Share")});
        hints.push_back({{Button::back}, tr("Back")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        if (event.freshly_presses(Button::confirm) && dismiss(event)) return {};
        if (event.is_control_and(U'c')) return copy();
        if (event.is_control_and(U's')) return clip();
        if (event.freshly_presses(Button::hint) && !display_.shows_minds()) return share();
        display_.handle(event, timeline_.run().state());
        speed_ = std::clamp<int>(speed_ - downwards(event), 0, speeds.size() - 1);
        if (int const step = sideways(event) + event.wheel.y; step != 0) {
            seek(timeline_.tick() +
                 step * std::max<std::int64_t>(5 * ticks_per_second, timeline_.length() / 200));
        }
        if (event.presses(Button::step)) {
            paused_ = true;
            if (!timeline_.at_end()) tick();
        }
        if (event.mouse == WindowEvent::Mouse::left &&
            bar_.inset(event.is_touch() ? -30 : -14).contains(event.at)) {
            seek(timeline_.length() * (event.at.x - bar_.x) / bar_.width);
        } else if (event.freshly_presses(Button::confirm) || event.freshly_presses(Button::pause) ||
                   event.kind == WindowEvent::Kind::click) {
            paused_ = speed() != 0;
            if (timeline_.at_end()) seek(0);
        }
        if (event.kind == WindowEvent::Kind::interrupted) paused_ = true;
        if (speed() == 0) display_.hold();
        return {};
    }

    Next tick() override {
        Events const events = timeline_.replay();
        display_.follow(timeline_, log_, events, speeds[speed_].percent <= 100);
        // Or the bubbles of its last moment would hang in the water.
        if (timeline_.at_end()) display_.jump_to(timeline_.run().state());
        return {};
    }

    void draw(Stage const& stage, float blend) override {
        Gauge const gauge{paused_ ? tr("Paused") : tr("Replay"),
                          fmt::format("{} / {}  {}", as_time(timeline_.tick()),
                                      as_time(timeline_.length()), speeds[speed_].label),
                          ink::glow};
        GameRun const& run = timeline_.run();
        display_.draw(stage, run, blend, {gauge, replay_caption(run, whole_.notes)}, nullptr);
        bar_ = {stage.area().x + 8, hud_height - 2, stage.area().width - 16, 4};
        draw_bar(stage, bar_);
        if (shows_report()) {
            Rect const place = centred_on({stage_middle, 280}, report_.size);
            Stage const card = stage.showing(place.inset(-28));
            draw_plaque(card, place.inset(-22));
            report_.draw(card, place.corner());
        } else if (interlude_.shows(timeline_.run(), log_)) {
            interlude_.draw(stage, timeline_.run(), log_);
        } else {
            display_.draw_call(stage, timeline_.run());
        }
    }

private:
    struct Speed {
        int percent;
        char const* label;
    };
    static constexpr std::array<Speed, 7> speeds{
        {{25, "¼×"}, {50, "½×"}, {100, ""}, {200, "2×"}, {400, "4×"}, {800, "8×"}, {1600, "16×"}}};

    [[nodiscard]] bool has_report() const {
        GameRun const& run = timeline_.run();
        if (run.setup().is_descent()) return timeline_.at_end() && ending_of(run).has_value();
        return run.is_over() && !run.is_won();
    }
    [[nodiscard]] bool shows_report() const { return has_report() && !report_is_read_; }

    [[nodiscard]] std::string confirm_action() const {
        if (shows_report() || interlude_.shows(timeline_.run(), log_)) return tr("Go on");
        return speed() == 0 ? tr_in("a replay", "Play") : tr("Pause");
    }

    Next copy() { return copy_as_bottle(whole_, sender_, context_); }
    Next clip() { return save_clip(timeline_, context_); }

    Next share() {
        display_.hold();
        std::vector items{copying_item([this] { return copy(); }),
                          clip_item([this] { return clip(); })};
        if (context_.host.download) items.push_back(replay_download_item(whole_, context_));
        items.push_back({tr("Back"), stay});
        return go_to(question(tr("Share"), tr("A clip is of the ten seconds before this one."),
                              std::move(items)));
    }

    /// Returns whether there was anything to put away.
    bool dismiss(WindowEvent const& event) {
        if (!shows_report()) return interlude_.dismiss(event, timeline_.run(), log_);
        report_is_read_ = true;
        return true;
    }

    /// How far the replay has come, with a mark wherever a hull is lost and one at half time.
    void draw_bar(Stage const& stage, Rect bar) const {
        auto const x_at = [&](std::int64_t tick) {
            return bar.x + static_cast<int>(bar.width * tick /
                                            std::max<std::int64_t>(timeline_.length(), 1));
        };
        int const now = x_at(timeline_.tick());
        stage.fill(bar, ink::frame);
        stage.fill({bar.x, bar.y, now - bar.x, bar.height}, ink::glow);
        for (GameLog::Loss const& loss : log_.losses())
            stage.fill(centred_on({x_at(loss.tick), bar.centre().y}, {3, 8}), ink::coral);
        if (std::optional<std::int64_t> const half = log_.second_half())
            stage.fill(centred_on({x_at(*half), bar.centre().y}, {3, 14}), ink::pearl);
        stage.panel(centred_on({now, bar.centre().y}, {12, 12}), ink::glow, ink::pearl);
    }

    void seek(std::int64_t tick) {
        timeline_.seek(tick);
        report_is_read_ = false;
        interlude_.jump_to(timeline_.run().state());
        display_.jump_to(timeline_.run().state());
    }

    Timeline timeline_;
    GameLog log_;
    Replay whole_;
    std::optional<std::string> sender_;
    GameDisplay display_;
    Interlude interlude_;
    SidePicture report_;
    Rect bar_; ///< As last drawn.
    bool report_is_read_ = false;
    int speed_ = 2;
    bool paused_ = false;
};

} // namespace

ScreenPtr make_replay(PlayedReplay played, Context& context) {
    return std::make_unique<ReplayScreen>(std::move(played), context);
}

} // namespace ghostreef
