#include "dialogs/game_dialogs.hpp"
#include "dialogs/interlude.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "input/countdown.hpp"
#include "input/junction_wait.hpp"
#include "input/seats.hpp"
#include "play/hud_words.hpp"
#include "play/live_map.hpp"
#include "play/practice.hpp"
#include "saving/active_game.hpp"
#include "screens.hpp"

#include <utility>

namespace ghostreef {
namespace {

using Purpose = PlayGame::Purpose;

/// Decides what each event and each tick is for. The parts that it calls do the work.
class PlayScreen final : public Screen {
public:
    PlayScreen(ActiveGame game, std::optional<PackedDive> place, Context& context)
        : Screen(context), game_(std::move(game)), place_(std::move(place)),
          seats_(request(), context.assignments, context.controls),
          display_(state(), context.mixer), interlude_(is_read() ? &context.dives : nullptr),
          map_finder_(context.folders), wants_pause_(state().tick > 0) {
        if (request().practice) practice_.emplace(request());
        begin();
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override {
        if (countdown_.is_running()) return 100;
        return context_.saver.settings().speed * (practice_ ? practice_->speed : 100) / 100;
    }

    [[nodiscard]] std::optional<Music> music() const override {
        return request().purpose == Purpose::demo ? Screen::music() : display_.music();
    }

    std::vector<Hint> hints() override {
        if (request().purpose == Purpose::demo)
            return {{{Button::confirm}, tr("Play"), tr("Any key")}};
        if (shows_interlude()) return {{{Button::confirm}, tr("Go on")}};
        std::vector<Hint> hints = junctions_.hints(seats_);
        // Once a plain game is under way, the reef is left to itself.
        bool const is_plain = game_.is_saved() && !practice_ && !display_.shows_minds();
        std::int64_t const start = game_.log().second_half().value_or(0);
        if (is_plain && state().tick > start + 8 * ticks_per_second) return hints;

        if (hints.empty()) hints = practice_ ? practice_->hints() : seats_.hints(state());
        for (Hint const& hint : display_.hints()) hints.push_back(hint);
        if (game_.is_dive() && !practice_) hints.push_back(retry_hint());
        hints.push_back({{Button::pause}, is_trial() ? tr("Back to the editor") : tr("Pause")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        bool const clicks = event.kind == WindowEvent::Kind::click;
        if (request().purpose == Purpose::demo)
            return clicks || event.kind == WindowEvent::Kind::press ? go_back() : stay();
        seats_.handle(event);
        if (shows_interlude() && interlude_.dismiss(event, game_.run(), game_.log())) {
            seats_.forget_swaps();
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
        if (pauses && !game_.is_decided()) return pause();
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
        if (std::exchange(wants_pause_, false) || lacks_a_player()) return pause();
        if (practice_ && context_.controls.is_held(Button::rewind)) return rewind(2);
        if (game_.run().is_over()) return after_game_over();
        if (game_.session().is_stopped()) return end_dialog();
        if (can_end_hunt() && !std::exchange(has_offered_end_, true)) {
            interrupt();
            return go_to(hunt_decided_dialog(game_, actions()));
        }
        // A summary comes before the next maze is built, and a card after.
        bool const held = waits_for_reader();
        if (!held || state().phase != Phase::cleared) {
            if (std::optional<ShowBuilding> const show = maze_to_build()) return go_to(*show);
        }
        announce_interlude();
        if (!held && waits_for_steering()) {
            display_.wait();
        } else if (held || !are_seats_ready() || (practice_ && !practice_->lets_tick_pass())) {
            display_.hold();
        } else {
            play_tick();
        }
        return {};
    }

    bool watch_files() override {
        seats_.see_off_bots();
        // After the game, the map waits until the dialogs are gone.
        if (game_.is_decided()) return false;
        if (place_) {
            return place_->look([this](GameSetup dive) {
                game_.reload(std::move(dive));
                begin();
            });
        }
        return live_map_.look(false, [this](Maze const& maze) {
            Map const old = game_.run().level().maze().map;
            game_.reload(maze);
            map_finder_.note_edit(old, maze.map);
            begin();
        });
    }

    void draw(Stage const& stage, float blend) override {
        display_.draw(stage, game_.run(), blend, hud_words_for(game_, practice_), seats_.pilot());
        if (lacks_a_player()) return; // The join screen lies over it.
        if (shows_interlude()) {
            interlude_.draw(stage, game_.run(), game_.log());
        } else {
            display_.draw_call(stage, game_.run());
        }
        junctions_.draw(stage, display_, game_.run());
        countdown_.draw(stage, display_, game_.run(), seats_);
        bool const is_starting = state().tick < 5 * ticks_per_second;
        live_map_.draw(stage, is_starting);
        if (seats_.has_slow_bot()) draw_notice(stage, tr("Bot is thinking"), ink::brass);
        if (place_) place_->draw(stage, is_starting);
    }

    void leave() override { game_.leave(); }

private:
    [[nodiscard]] PlayGame const& request() const { return game_.request(); }
    [[nodiscard]] State const& state() const { return game_.run().state(); }
    [[nodiscard]] bool is_trial() const { return request().purpose == Purpose::trial; }

    /// Whether a person sets out to play it, and so reads its cards.
    [[nodiscard]] bool is_read() const {
        return request().purpose == Purpose::real && !request().is_only_watched();
    }

    [[nodiscard]] bool lacks_a_player() const { return !game_.is_decided() && !seats_.are_taken(); }

    /// The second diver has passed the first, and nothing can change who wins.
    [[nodiscard]] bool can_end_hunt() const {
        return hunt_winner(state()) && !game_.is_decided() && seats_.has_person();
    }

    /// A practice game that is being wound or stepped through does not.
    [[nodiscard]] bool runs_freely() const {
        return !practice_ || practice_->hold == Practice::Hold::none;
    }

    [[nodiscard]] bool shows_interlude() const {
        return runs_freely() && interlude_.shows(game_.run(), game_.log());
    }

    [[nodiscard]] bool assists_at_junctions() const {
        return context_.saver.settings().junction_assist && seats_.has_person() && runs_freely();
    }

    /// Whether the next tick waits for a way to be chosen, or for the countdown.
    bool waits_for_steering() {
        if (!assists_at_junctions()) junctions_.stop();
        bool const is_at_junction = assists_at_junctions() && junctions_.holds(game_.run(), seats_);
        // Where the game stands still anyway, there is nothing to get ready for.
        bool const is_still = is_at_junction || !runs_freely() || shows_interlude() ||
                              state().phase > Phase::ghost_eaten;
        if (is_still || !seats_.has_person()) countdown_.stop();
        return is_at_junction || countdown_.holds(context_.mixer);
    }

    bool waits_for_reader() {
        return shows_interlude() && seats_.has_person() && !is_trial() &&
               interlude_.holds(game_.run(), game_.log());
    }

    void announce_interlude() {
        bool const shows = shows_interlude() && request().purpose != Purpose::demo;
        if (shows && !is_announced_) context_.mixer.play(Sound::card);
        is_announced_ = shows;
    }

    /// Makes everything ready for a game that has just been started, continued or replaced.
    void begin() {
        seats_.begin(game_.session());
        if (practice_) practice_->hold = Practice::Hold::none;
        // What was given up for the last game is not given up for this one.
        if (game_.can_set_score()) display_.show_minds(false);
        level_built_ = state().tick > 0 ? state().level : 0;
        has_offered_end_ = false;
        interlude_.restart();
        jump();
        watch_map();
    }

    void jump() {
        display_.jump_to(state());
        interlude_.jump_to(state());
        seats_.forget_presses();
        junctions_.stop();
        countdown_.stop();
        end_ = {};
    }

    void watch_map() {
        if (request().purpose != Purpose::real || request().setup.generates_mazes() ||
            game_.is_dive())
            return;
        live_map_.watch(request().file ? request().file
                                       : map_finder_.file_of(game_.run().level().maze().map),
                        PlayTerms{request().setup.rules, state().level});
    }

    bool are_seats_ready() {
        bool const are_ready =
            seats_.fill(game_.session(), assists_at_junctions() ? &junctions_.assist() : nullptr);
        game_.end_if_bot_failed();
        return are_ready;
    }

    void play_tick() {
        if (assists_at_junctions() && plays_next_tick(state(), game_.run().level()))
            game_.mark_junction_assist();
        if (seats_.has_program()) game_.mark_assisted();

        int const level_before = state().level;
        Events const events = game_.tick(practice_ && practice_->invincible);
        display_.follow(game_.session().timeline(), events, request().purpose != Purpose::demo);
        if (state().level != level_before && !request().file) watch_map();
    }

    /// A generated maze is shown being built before its level starts.
    std::optional<ShowBuilding> maze_to_build() {
        bool const is_next = level_is_over(state(), game_.run().level()) &&
                             state().level < last_level && !game_.run().is_won();
        int const level = state().level + int{is_next};
        if (!request().setup.generates_mazes() || level <= level_built_) return std::nullopt;
        level_built_ = level;
        return ShowBuilding{request().setup.seed, level, game_.run().setup().generated_shape()};
    }

    Next rewind(Ticks ticks) {
        int const level_before = state().level;
        game_.session().rewind(ticks);
        if (state().level != level_before) watch_map();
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
        GameActions actions{.place = place_,
                            .restart = [this] { return restart(); },
                            .visit =
                                [this](Request page) {
                                    wants_pause_ = true;
                                    return go_to(std::move(page));
                                }};
        if (game_.leaves_replay() && state().tick > 0)
            actions.watch = [this] { return go_to(WatchReplay{last_game_file(context_.folders)}); };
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
        countdown_.stop();
        if (context_.saver.settings().resume_countdown && !shows_interlude()) countdown_.start();
    }

    Next pause() {
        interrupt();
        Ask dialog = pause_dialog(game_, actions());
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

    Next end_dialog() { return end_.show(game_, actions(), context_.saver, context_.mixer); }

    Next after_game_over() {
        display_.hold();
        if (!end_.is_due(game_.run())) return {};
        return request().purpose == Purpose::demo ? go_back() : end_dialog();
    }

    ActiveGame game_;
    std::optional<PackedDive> place_;
    GameEnd end_;
    Seats seats_;
    GameDisplay display_;
    Interlude interlude_;
    JunctionWait junctions_;
    Countdown countdown_;
    MapFinder map_finder_;
    LiveMap live_map_;
    std::optional<Practice> practice_;
    int level_built_ = 0;
    bool is_announced_ = false;
    bool has_offered_end_ = false;
    bool wants_pause_;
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
