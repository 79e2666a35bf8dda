#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/replay_shelf.hpp"
#include "ghostreef/view/widgets.hpp"
#include "play/dive_dialogs.hpp"
#include "play/hud_words.hpp"
#include "play/interlude.hpp"
#include "play/kept_game.hpp"
#include "play/live_map.hpp"
#include "play/practice.hpp"
#include "screens.hpp"
#include "steering.hpp"

#include <utility>

namespace ghostreef {
namespace {

using Purpose = PlayGame::Purpose;

/// Decides what each event and each tick is for. The parts that it calls do the work.
class PlayScreen final : public Screen {
public:
    PlayScreen(KeptGame game, std::optional<PackedDive> place, GameKeeper& keeper,
               Controls const& controls, Mixer& mixer)
        : game_(std::move(game)), place_(std::move(place)), keeper_(keeper), controls_(controls),
          mixer_(mixer), helm_(controls), display_(state(), mixer),
          interlude_(is_read() ? &keeper.dives() : nullptr), map_finder_(keeper.folders()),
          wants_pause_(state().tick > 0) {
        if (request().practice) practice_ = Practice{.piloted = request().pilot != PilotName::none};
        begin();
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override {
        return keeper_.settings().speed * (practice_ ? practice_->speed : 100) / 100;
    }

    [[nodiscard]] std::optional<Music> music() const override {
        return request().purpose == Purpose::demo ? Screen::music() : display_.music();
    }

    std::vector<Hint> hints() override {
        if (request().purpose == Purpose::demo) return {{{Button::confirm}, "Play", "Any key"}};
        if (shows_interlude()) return {{{Button::confirm}, "Go on"}};
        // Once a plain game is under way, the reef is left to itself.
        bool const is_plain = game_.is_kept() && !practice_ && !display_.shows_minds();
        if (is_plain && state().tick > 8 * ticks_per_second) return {};

        std::vector<Hint> hints = practice_ ? practice_->hints() : std::vector<Hint>{};
        if (!practice_ && flying_pilot() == nullptr) hints.push_back({arrow_buttons, "Steer"});
        for (Hint const& hint : display_.hints()) hints.push_back(hint);
        if (is_dive() && !practice_) hints.push_back(retry_hint);
        hints.push_back({{Button::pause}, is_trial() ? "Back to the editor" : "Pause"});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        bool const clicks = event.kind == WindowEvent::Kind::click;
        if (request().purpose == Purpose::demo)
            return clicks || event.kind == WindowEvent::Kind::press ? go_back() : stay();
        helm_.handle(event);
        if (shows_interlude() && interlude_.dismiss(event, game_.run(), game_.log())) return {};
        // On a pad the same button steps through the heat maps.
        if (is_dive() && asks_retry(event) &&
            !(display_.shows_minds() && event.presses(Button::hint)))
            return restart();
        if (game_.run().is_over() && event.freshly_presses(Button::confirm)) return end_dialog();
        if (is_trial() && event.freshly_presses(Button::pause)) return go_back();
        bool const pauses = event.freshly_presses(Button::pause) ||
                            event.freshly_presses(Button::back) || clicks ||
                            event.kind == WindowEvent::Kind::interrupted;
        if (pauses && !game_.is_decided()) return pause();
        if (event.freshly_presses(Button::minds) && can_set_score()) return ask_for_minds();

        if (practice_) practice_->handle(event);
        display_.handle(event, state());
        return {};
    }

    Next tick() override {
        if (std::exchange(wants_pause_, false)) return pause();
        if (practice_ && controls_.is_held(Button::rewind)) return rewind(2);
        if (game_.run().is_over()) return after_game_over();
        // A summary comes before the next maze is built, and a card after.
        bool const held = waits_for_reader();
        if (!held || state().phase != Phase::cleared) {
            if (std::optional<ShowBuilding> const show = maze_to_build()) return go_to(*show);
        }
        announce_interlude();
        if (held || (practice_ && !practice_->lets_tick_pass())) {
            display_.hold();
        } else {
            play_tick();
        }
        return {};
    }

    bool watch_files() override {
        // After the game, the map waits until the dialogs are gone.
        if (game_.is_decided()) return false;
        if (place_) {
            return place_->look([this](GameSetup dive) {
                game_.reload(std::move(dive));
                begin();
            });
        }
        return live_map_.look(false, [this](Maze maze) {
            map_finder_.note_edit(game_.run().level().maze().map, maze.map);
            game_.reload(std::move(maze));
            begin();
        });
    }

    void draw(Stage const& stage, float blend) override {
        display_.draw(stage, game_.run(), blend, hud_words_for(game_, practice_), flying_pilot());
        if (shows_interlude()) {
            interlude_.draw(stage, game_.run(), game_.log());
        } else {
            display_.draw_call(stage, game_.run());
        }
        live_map_.draw(stage);
        if (place_ && !place_->complaint().empty())
            draw_notice(stage, place_->complaint(), ink::coral);
    }

    void leave() override { game_.save(); }

private:
    [[nodiscard]] PlayGame const& request() const { return game_.request(); }
    [[nodiscard]] State const& state() const { return game_.run().state(); }
    [[nodiscard]] Mode mode() const { return request().setup.course->mode(); }
    [[nodiscard]] bool is_trial() const { return request().purpose == Purpose::trial; }
    [[nodiscard]] bool is_dive() const { return request().setup.dive.has_value(); }

    /// Whether a person sets out to play it, and so reads its cards.
    [[nodiscard]] bool is_read() const {
        return request().purpose == Purpose::real && request().pilot == PilotName::none;
    }

    [[nodiscard]] Pilot* flying_pilot() const {
        bool const flies = practice_ ? practice_->piloted : request().pilot != PilotName::none;
        return flies ? pilot_.get() : nullptr;
    }

    [[nodiscard]] bool can_set_score() const {
        return game_.is_kept() && !game_.is_assisted() && !game_.is_decided();
    }

    /// Not over a practice game that is being wound or stepped through.
    [[nodiscard]] bool shows_interlude() const {
        return (!practice_ || practice_->hold == Practice::Hold::none) &&
               interlude_.shows(game_.run(), game_.log());
    }

    bool waits_for_reader() {
        return shows_interlude() && flying_pilot() == nullptr && !is_trial() &&
               interlude_.holds(game_.run(), game_.log());
    }

    void announce_interlude() {
        bool const shows = shows_interlude() && request().purpose != Purpose::demo;
        if (shows && !is_announced_) mixer_.play(Sound::card);
        is_announced_ = shows;
    }

    /// Makes everything ready for a game that has just been started, continued or replaced.
    void begin() {
        pilot_ =
            make_pilot(request().pilot == PilotName::none ? PilotName::search : request().pilot,
                       request().setup.seed);
        if (practice_) practice_->hold = Practice::Hold::none;
        // What was given up for the last game is not given up for this one.
        if (can_set_score()) display_.show_minds(false);
        level_built_ = state().tick > 0 ? state().level : 0;
        interlude_.restart();
        jump();
        watch_map();
    }

    void jump() {
        display_.jump_to(state());
        helm_.forget_presses();
        since_game_over_ = 0;
        result_.reset();
    }

    void watch_map() {
        if (request().purpose != Purpose::real || mode() == Mode::endless || is_dive()) return;
        live_map_.watch(request().file ? request().file
                                       : map_finder_.file_of(game_.run().level().maze().map),
                        request().setup.rules.values->ghost_ids());
    }

    void play_tick() {
        Input input = helm_.take_input();
        if (Pilot* const pilot = flying_pilot())
            input = pilot->next_input(state(), game_.run().level());
        input.invincible = practice_ && practice_->invincible;

        int const level_before = state().level;
        Events const events = game_.play(input);
        display_.follow(game_.timeline(), events, request().purpose != Purpose::demo);
        if (state().level != level_before && !request().file) watch_map();
    }

    /// In Endless, each maze is shown being built before its level starts.
    std::optional<ShowBuilding> maze_to_build() {
        bool const is_next =
            level_is_over(state(), game_.run().level()) && state().level < last_level;
        int const level = state().level + int{is_next};
        if (mode() != Mode::endless || level <= level_built_) return std::nullopt;
        level_built_ = level;
        return ShowBuilding{request().setup.seed, level, game_.run().setup().endless_shape()};
    }

    Next rewind(Ticks ticks) {
        game_.rewind(ticks);
        if (practice_) practice_->hold = Practice::Hold::after_rewind;
        jump();
        return {};
    }

    Next restart() {
        game_.restart();
        begin();
        return {};
    }

    GameActions actions() {
        GameActions actions{.restart = [this] { return restart(); },
                            .visit =
                                [this](Request page) {
                                    wants_pause_ = true;
                                    return go_to(std::move(page));
                                }};
        if (game_.is_kept())
            actions.watch = [this] {
                return go_to(WatchReplay{last_game_file(keeper_.folders())});
            };
        if (practice_) actions.rewind = [this] { return rewind(5 * ticks_per_second); };
        return actions;
    }

    Next pause() {
        display_.hold();
        return go_to(is_dive() ? dive_pause_dialog(game_, actions(), place_)
                               : pause_dialog(game_, actions()));
    }

    Next ask_for_minds() {
        display_.hold();
        return go_to(minds_dialog(game_, [this] {
            game_.mark_assisted();
            game_.save();
            display_.show_minds(true);
            return stay();
        }));
    }

    Next end_dialog() {
        since_game_over_ = ticks_per_second;
        if (game_.run().is_won()) {
            if (!result_) result_.emplace(game_);
            return go_to(won_dialog(game_, actions(), place_, *result_, mixer_));
        }
        if (is_dive()) return go_to(lost_dialog(game_, actions(), place_));
        std::optional<int> const rank = game_.take_rank();
        if (!rank) return go_to(game_over_dialog(game_, actions()));
        mixer_.play(Sound::high_score);
        return go_to(name_dialog(game_, keeper_, *rank));
    }

    Next after_game_over() {
        display_.hold();
        if (since_game_over_ >= ticks_per_second || game_.run().is_won())
            return request().purpose == Purpose::demo ? go_back() : end_dialog();
        ++since_game_over_;
        return {};
    }

    KeptGame game_;
    std::optional<PackedDive> place_;
    std::optional<DiveResult> result_; ///< Kept, so that its stars arrive only once.
    GameKeeper& keeper_;
    Controls const& controls_;
    Mixer& mixer_;
    Helm helm_;
    GameDisplay display_;
    Interlude interlude_;
    MapFinder map_finder_;
    LiveMap live_map_;
    std::optional<Practice> practice_;
    std::unique_ptr<Pilot> pilot_;
    int level_built_ = 0;
    Ticks since_game_over_ = 0;
    bool is_announced_ = false;
    bool wants_pause_;
};

} // namespace

ScreenPtr make_play(PlayGame request, GameKeeper& keeper, Controls const& controls, Mixer& mixer) {
    return std::make_unique<PlayScreen>(KeptGame{std::move(request), keeper}, std::nullopt, keeper,
                                        controls, mixer);
}

ScreenPtr make_play(ContinueGame const& request, GameKeeper& keeper, Controls const& controls,
                    Mixer& mixer) {
    KeptGame game{std::move(*request.played), keeper};
    std::optional<PackedDive> place = PackedDive::find(game.request(), keeper.folders());
    return std::make_unique<PlayScreen>(std::move(game), std::move(place), keeper, controls, mixer);
}

ScreenPtr make_play(PlayDive request, GameKeeper& keeper, Controls const& controls, Mixer& mixer) {
    PackedDive place{std::move(request), keeper.folders()};
    KeptGame game{place.game(), keeper};
    return std::make_unique<PlayScreen>(std::move(game), std::move(place), keeper, controls, mixer);
}

} // namespace ghostreef
