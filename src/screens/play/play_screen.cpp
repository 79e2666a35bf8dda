#include "dialogs/game_dialogs.hpp"
#include "echoes/sharing.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "input/seats.hpp"
#include "play/hud_words.hpp"
#include "play/live_reload.hpp"
#include "play/practice.hpp"
#include "play/waits.hpp"
#include "saving/active_game.hpp"
#include "screens.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace ghostreef {
namespace {

using Purpose = PlayGame::Purpose;

/// Routes each event and each tick to the part that it is for, and draws them all.
class PlayScreen final : public Screen {
public:
    PlayScreen(ActiveGame game, std::optional<PackedDive> place, Context& context)
        : Screen(context), game_(std::move(game)), files_(game_, std::move(place), context.folders),
          seats_(request(), context.assignments, context.controls),
          display_(state(), context.mixer), waits_(game_, seats_, practice_, context),
          wants_pause_(state().tick > 0) {
        if (request().practice) practice_.emplace(request());
        begin();
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] TouchUse touch_use() const override { return TouchUse::steering; }
    [[nodiscard]] Stage framed(Stage const& whole) override { return game_stage(whole); }
    [[nodiscard]] int speed() const override {
        if (waits_.counts_down()) return 100;
        if (waits_.is_hurried()) return 400;
        return context_.saver.settings().speed * (practice_ ? practice_->speed : 100) / 100;
    }

    [[nodiscard]] std::optional<Music> music() const override {
        return request().purpose == Purpose::demo ? Screen::music() : display_.music();
    }

    std::vector<Hint> hints() override {
        if (request().purpose == Purpose::demo)
            return {{{Button::confirm}, tr("Play"), tr("Any key")}};
        std::vector<Hint> hints = hints_in_play();
        // A finger has no other way to pause.
        if (context_.controls.touch_in_use() && !game_.is_decided() &&
            (hints.empty() || hints.back().buttons != std::vector{Button::pause}))
            hints.push_back(pause_hint());
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        bool const clicks = event.kind == WindowEvent::Kind::click;
        if (request().purpose == Purpose::demo)
            return clicks || event.kind == WindowEvent::Kind::press ? go_back() : stay();
        seats_.handle(event);
        waits_.hurry_for(event);
        if (waits_.dismiss(event)) {
            seats_.forget_buttons();
            return {};
        }
        // On a pad the same button steps through the heat maps.
        if (game_.is_dive() && asks_retry(event) &&
            !(display_.shows_minds() && event.presses(Button::hint)))
            return restart();
        bool const swaps = state().has_hunter() && asks_swap(event);
        if (game_.run().is_over() && event.freshly_presses(Button::confirm) && !swaps)
            return end_dialog();
        if (is_trial() && event.freshly_presses(Button::pause)) return go_back();
        bool const pauses = event.freshly_presses(Button::pause) ||
                            event.freshly_presses(Button::back) || clicks ||
                            event.kind == WindowEvent::Kind::interrupted;
        if (pauses && !game_.is_decided()) return pause(0);
        if (event.freshly_presses(Button::minds) && game_.can_set_score()) return ask_for_minds();

        if (practice_) {
            practice_->handle(event);
            seats_.hand_over(practice_->piloted, game_.run());
        }
        display_.handle(event, state());
        return {};
    }

    Next tick() override {
        if (std::optional<BotFault> const& failure = game_.session().fault())
            return go_to(bot_failure_dialog(game_, actions(), *failure));
        if (std::exchange(wants_pause_, false)) return pause(pause_row_);
        if (lacks_a_player()) return pause(0);
        if (practice_ && context_.controls.is_held(Button::rewind)) return rewind(2);
        if (game_.run().is_over()) return after_game_over();
        if (game_.session().is_stopped()) return end_dialog();
        if (can_end_hunt() && !std::exchange(has_offered_end_, true)) {
            interrupt();
            return go_to(hunt_decided_dialog(game_, actions()));
        }
        auto const [reason, maze_to_build] = waits_.before_tick();
        if (maze_to_build) return go_to(*maze_to_build);
        if (reason == Waits::Reason::steering) {
            display_.wait();
        } else if (reason == Waits::Reason::reading || !are_seats_ready() ||
                   (practice_ && !practice_->lets_tick_pass())) {
            display_.hold();
        } else {
            play_tick();
        }
        return {};
    }

    bool watch_files() override {
        seats_.see_off_bots();
        return files_.look([this] { begin(); });
    }

    void draw(Stage const& stage, float blend) override {
        display_.draw(stage, game_.run(), blend, hud_words_for(game_, practice_), seats_.pilot());
        if (lacks_a_player()) return; // The join screen lies over it.
        waits_.draw(stage, display_);
        files_.draw(stage);
        if (seats_.has_slow_bot()) draw_notice(stage, tr("Bot is thinking"), ink::brass);
    }

    void leave() override { game_.leave(); }

private:
    [[nodiscard]] PlayGame const& request() const { return game_.request(); }
    [[nodiscard]] State const& state() const { return game_.run().state(); }
    [[nodiscard]] bool is_trial() const { return request().purpose == Purpose::trial; }

    [[nodiscard]] Hint pause_hint() const {
        return {{Button::pause}, is_trial() ? tr("Back to the editor") : tr("Pause")};
    }

    [[nodiscard]] std::vector<Hint> hints_in_play() const {
        if (waits_.shows_interlude()) return {{{Button::confirm}, tr("Go on")}};
        if (waits_.can_be_hurried()) return {{{Button::confirm}, tr("Hurry")}};
        std::vector<Hint> hints = waits_.hints();
        // Once a plain game is under way, the reef is left to itself.
        bool const is_plain = game_.is_saved() && !practice_ && !display_.shows_minds();
        std::int64_t const start = game_.log().second_half().value_or(0);
        std::vector<Hint> const of_lamp = seats_.lamp_hints(game_.run());
        if (is_plain && state().tick > start + 8 * ticks_per_second)
            return hints.empty() ? of_lamp : hints;

        if (hints.empty()) hints = practice_ ? practice_->hints() : seats_.hints(state());
        std::ranges::copy(of_lamp, std::back_inserter(hints));
        // A look at the minds would cost a game that still counts its stars and its score.
        if (!game_.can_set_score()) std::ranges::copy(display_.hints(), std::back_inserter(hints));
        // A tap for the lamp must not start the dive again. The pause menu can.
        if (game_.is_dive() && !practice_) hints.push_back(untouched(retry_hint()));
        hints.push_back(pause_hint());
        return hints;
    }

    [[nodiscard]] bool lacks_a_player() const { return !game_.is_decided() && !seats_.are_taken(); }

    /// The second diver has passed the first, and nothing can change who wins.
    [[nodiscard]] bool can_end_hunt() const {
        return hunt_winner(state()) && !game_.is_decided() && seats_.has_person();
    }

    /// Makes everything ready for a game that has just been started, continued or replaced.
    void begin() {
        seats_.begin(game_.session());
        if (practice_) practice_->hold = Practice::Hold::none;
        // What was given up for the last game is not given up for this one.
        if (game_.can_set_score()) display_.show_minds(false);
        has_offered_end_ = false;
        waits_.restart();
        jump();
        files_.watch_map();
    }

    void jump() {
        display_.jump_to(state());
        display_.race(game_.rival(), game_.run(), game_.log());
        waits_.jump();
        seats_.forget_presses();
        end_ = {};
    }

    bool are_seats_ready() {
        bool const are_ready = seats_.fill(game_.session(), waits_.junction_assist());
        game_.end_if_bot_failed();
        return are_ready;
    }

    void play_tick() {
        if (waits_.junction_assist() != nullptr && plays_next_tick(state(), game_.run().level()))
            game_.mark_junction_assist();
        if (seats_.has_program()) game_.mark_assisted();

        int const level_before = state().level;
        Events const events = game_.tick(practice_ && practice_->invincible);
        display_.follow(game_.session().timeline(), game_.log(), events,
                        request().purpose != Purpose::demo);
        if (state().level != level_before && !request().file) files_.watch_map();
    }

    Next rewind(Ticks ticks) {
        int const level_before = state().level;
        game_.session().rewind(ticks);
        if (state().level != level_before) files_.watch_map();
        if (practice_) practice_->hold = Practice::Hold::after_rewind;
        jump();
        seats_.let_pilots_look(game_.run());
        return {};
    }

    Next restart() {
        game_.restart();
        begin();
        return {};
    }

    GameActions actions() {
        GameActions actions{.place = files_.dive(),
                            .restart = [this] { return restart(); },
                            .visit =
                                [this](Request page) {
                                    wants_pause_ = true;
                                    return go_to(std::move(page));
                                }};
        if (game_.leaves_replay() && state().tick > 0)
            actions.watch = [this] { return go_to(WatchReplay{last_game_file(context_.folders)}); };
        if (state().tick > 0) {
            actions.copy = [this] {
                return copy_as_bottle(game_.replay(), std::nullopt, context_);
            };
            actions.save_clip = [this] { return save_clip(game_.session().timeline(), context_); };
        }
        if (practice_) actions.rewind = [this] { return rewind(5 * ticks_per_second); };
        if (can_end_hunt()) {
            // A map that is saved under the dialog starts a new game.
            actions.end_hunt = staying([this] {
                if (can_end_hunt()) game_.give_up();
            });
        }
        if (seats_.are_chosen()) actions.change_seats = [this] { return over_dialog(join()); };
        return actions;
    }

    [[nodiscard]] Join join() const {
        return {state().seating, request().setup.rules.values, coming_diver(state())};
    }

    /// For a dialog that comes over the game, which may stay there until the machine is shut down.
    void interrupt() {
        game_.save();
        display_.hold();
        waits_.interrupt();
    }

    Next pause(int row) {
        interrupt();
        pause_row_ = row;
        Ask dialog = pause_dialog(game_, actions());
        dialog.row = &pause_row_;
        if (!lacks_a_player()) return go_to(std::move(dialog));
        Join ask = join();
        ask.anew = false;
        ask.instead = std::move(dialog);
        return go_to(std::move(ask));
    }

    Next ask_for_minds() {
        interrupt();
        return go_to(minds_dialog(game_, [this] {
            game_.mark_assisted();
            game_.save();
            display_.show_minds(true);
            return stay();
        }));
    }

    Next end_dialog() { return end_.show(game_, actions(), context_); }

    Next after_game_over() {
        display_.hold();
        if (!end_.is_due(game_.run())) return {};
        return request().purpose == Purpose::demo ? go_back() : end_dialog();
    }

    ActiveGame game_;
    LiveReload files_;
    GameEnd end_;
    Seats seats_;
    GameDisplay display_;
    std::optional<Practice> practice_;
    Waits waits_;
    bool has_offered_end_ = false;
    bool wants_pause_;
    int pause_row_ = 0;
};

} // namespace

ScreenPtr screen_for(PlayGame request, Context& context) {
    return std::make_unique<PlayScreen>(ActiveGame{std::move(request), context.saver}, std::nullopt,
                                        context);
}

ScreenPtr screen_for(PlayDive request, Context& context) {
    PackedDive place{std::move(request), context.folders};
    ActiveGame game{place.game(), context.saver};
    return std::make_unique<PlayScreen>(std::move(game), std::move(place), context);
}

ScreenPtr make_continued_game(PlayedReplay saved, Context& context) {
    ActiveGame game{std::move(saved), context.saver};
    context.assignments = {}; // Others may have sat there since.
    std::optional<PackedDive> place =
        PackedDive::find(game.request().setup, game.request().practice, context.folders);
    return std::make_unique<PlayScreen>(std::move(game), std::move(place), context);
}

} // namespace ghostreef
