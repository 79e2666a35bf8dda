#include "ghostreef/store/replay_shelf.hpp"
#include "play/game_dialogs.hpp"
#include "play/game_display.hpp"
#include "play/live_map.hpp"
#include "play/practice.hpp"
#include "screens.hpp"

#include <fmt/core.h>

#include <utility>

namespace ghostreef {
namespace {

using Purpose = PlayGame::Purpose;

static_assert(static_cast<int>(Button::right) == index_of(Direction::right));

class PlayScreen final : public Screen {
public:
    PlayScreen(PlayGame request, Timeline timeline, GameNotes notes, GameKeeper& keeper,
               Controls const& controls, Mixer& mixer)
        : request_(std::move(request)), keeper_(keeper), controls_(controls),
          timeline_(std::move(timeline)), notes_(std::move(notes)), display_(state(), mixer),
          wants_pause_(timeline_.tick() > 0) {
        if (request_.practice) practice_ = Practice{.piloted = request_.pilot != PilotName::none};
        begin();
    }

    static GameNotes notes_for(PlayGame const& request) {
        return {new_game_id(), request.practice,
                request.practice || request.pilot != PilotName::none};
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override {
        return keeper_.settings().speed * (practice_ ? practice_->speed : 100) / 100;
    }

    [[nodiscard]] std::optional<Music> music() const override {
        return request_.purpose == Purpose::demo ? Screen::music() : display_.music();
    }

    std::vector<Hint> hints() override {
        if (request_.purpose == Purpose::demo) return {{{Button::confirm}, "Play", "Any key"}};
        std::vector<Hint> hints = practice_ ? practice_->hints() : std::vector<Hint>{};
        if (!practice_ && flying_pilot() == nullptr) hints.push_back({arrow_buttons, "Steer"});
        for (Hint const& hint : display_.hints()) hints.push_back(hint);
        hints.push_back(
            {{Button::pause}, request_.purpose == Purpose::trial ? "Back to the editor" : "Pause"});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        bool const clicks = event.kind == WindowEvent::Kind::click;
        if (request_.purpose == Purpose::demo)
            return clicks || event.kind == WindowEvent::Kind::press ? go_back() : stay();
        if (request_.purpose == Purpose::trial && event.freshly_presses(Button::pause))
            return go_back();
        bool const pauses = event.freshly_presses(Button::pause) ||
                            event.freshly_presses(Button::back) || clicks ||
                            event.kind == WindowEvent::Kind::interrupted;
        if (pauses && !timeline_.run().is_over()) return pause();

        if (event.kind == WindowEvent::Kind::press && !event.repeat &&
            event.button <= Button::right) {
            presses_.push_back(static_cast<Direction>(event.button));
        }
        if (practice_) practice_->handle(event);
        display_.handle(event, state());
        notes_.assisted = notes_.assisted || display_.shows_minds();
        return {};
    }

    Next tick() override {
        if (std::exchange(wants_pause_, false)) return pause();
        if (practice_ && controls_.is_held(Button::rewind)) {
            rewind(2);
            return {};
        }
        if (timeline_.run().is_over()) return after_game_over();
        if (std::optional<ShowBuilding> const building = maze_to_build()) return go_to(*building);
        if (practice_ && !practice_->lets_tick_pass()) {
            display_.hold();
            return {};
        }
        play_tick();
        return {};
    }

    bool watch_files() override {
        // After the game, the map waits until the dialogs are gone.
        return !timeline_.run().is_over() &&
               live_map_.look(false, [this](Maze maze) { reload(std::move(maze)); });
    }

    void draw(Stage const& stage, float blend) override {
        display_.draw(stage, timeline_.run(), blend, middle_gauge(), caption(), flying_pilot());
        live_map_.draw(stage);
    }

    void leave() override { save(); }

private:
    [[nodiscard]] State const& state() const { return timeline_.run().state(); }
    [[nodiscard]] bool is_endless() const { return request_.setup.course->mode() == Mode::endless; }
    [[nodiscard]] bool is_kept() const {
        return request_.purpose == Purpose::real &&
               (request_.practice || request_.pilot == PilotName::none);
    }
    [[nodiscard]] Pilot* flying_pilot() const {
        bool const flies = practice_ ? practice_->piloted : request_.pilot != PilotName::none;
        return flies ? pilot_.get() : nullptr;
    }

    void begin() {
        pilot_ = make_pilot(request_.pilot == PilotName::none ? PilotName::search : request_.pilot,
                            request_.setup.seed);
        best_ = keeper_.best(timeline_.run().setup());
        level_built_ = timeline_.tick() > 0 ? state().level : 0;
        watch_map();
    }

    void watch_map() {
        if (request_.purpose != Purpose::real || is_endless()) return;
        live_map_.watch(request_.file
                            ? request_.file
                            : find_file_of(timeline_.run().level().maze().map, keeper_.folders()));
    }

    Input keys() {
        Input input{.presses = std::exchange(presses_, {})};
        for (Button const button : controls_.held()) {
            auto const direction = static_cast<Direction>(button);
            if (button <= Button::right && std::ranges::count(input.held, direction) == 0)
                input.held.push_back(direction);
        }
        return input;
    }

    void play_tick() {
        Input input = keys();
        if (Pilot* const pilot = flying_pilot())
            input = pilot->next_input(state(), timeline_.run().level());
        input.invincible = practice_ && practice_->invincible;
        notes_.speed = std::min(notes_.speed, keeper_.settings().speed);

        int const level_before = state().level;
        Events const events = timeline_.play(input);
        display_.follow(timeline_, events, request_.purpose != Purpose::demo);
        if (state().level != level_before && !request_.file) watch_map();
        // So a crash loses no more than the life in play. Nothing moves just then, to be held up.
        if (events.death || events.cleared || timeline_.tick() == 1) save();
        if (timeline_.run().is_over()) finish();
    }

    /// In Endless, each maze is shown being built before its level starts.
    std::optional<ShowBuilding> maze_to_build() {
        bool const is_next =
            level_is_over(state(), timeline_.run().level()) && state().level < last_level;
        int const level = state().level + int{is_next};
        if (!is_endless() || level <= level_built_) return std::nullopt;
        level_built_ = level;
        return ShowBuilding{request_.setup.seed, level};
    }

    void rewind(Ticks ticks) {
        timeline_.seek(timeline_.tick() - ticks);
        display_.jump_to(state());
        if (practice_) practice_->hold = Practice::Hold::after_rewind;
        presses_ = {};
        since_game_over_ = 0;
    }

    void save() {
        if (is_kept() && timeline_.tick() > 0 && !timeline_.run().is_over())
            keeper_.save_to_continue(replay_of(timeline_, notes_));
    }

    void finish() {
        if (is_kept() && timeline_.tick() > 0)
            unnamed_rank_ = keeper_.finish(replay_of(timeline_, notes_));
    }

    /// The game so far ends here, and keeps its score.
    Next restart() {
        if (!timeline_.run().is_over()) {
            finish();
            if (unnamed_rank_)
                keeper_.tell(
                    fmt::format("{} points went into the high scores", grouped(state().score)));
        }
        start_anew(request_.setup.level);
        return {};
    }

    /// A map's author tries it out many times, so only a game that has got somewhere is kept.
    void reload(Maze maze) {
        bool const keeps_game = is_kept() && state().level > timeline_.run().setup().level;
        if (keeps_game) {
            save();
        } else {
            keeper_.forget_saved(notes_.id);
        }
        keeper_.tell(keeps_game ? "Map reloaded. The game so far is under Continue"
                                : "Map reloaded");
        request_.setup.course = request_.setup.course->with_maze(state().level, std::move(maze));
        start_anew(state().level);
    }

    void start_anew(int level) {
        GameSetup setup = request_.setup;
        setup.level = level;
        timeline_ = Timeline{setup};
        notes_ = notes_for(request_);
        notes_.assisted = notes_.assisted || display_.shows_minds();
        if (practice_) practice_->hold = Practice::Hold::none;
        presses_ = {};
        unnamed_rank_.reset();
        since_game_over_ = 0;
        display_.jump_to(state());
        begin();
    }

    GameActions actions() {
        GameActions actions{.restart = [this] { return restart(); },
                            .options =
                                [this] {
                                    wants_pause_ = true;
                                    return go_to(Page::options);
                                },
                            .is_kept = is_kept(),
                            .is_trial = request_.purpose == Purpose::trial};
        if (practice_) {
            actions.rewind = [this] {
                rewind(5 * ticks_per_second);
                return stay();
            };
        }
        return actions;
    }

    Next pause() {
        display_.hold();
        return go_to(pause_dialog(actions()));
    }

    Next after_game_over() {
        display_.hold();
        if (since_game_over_ < ticks_per_second) {
            ++since_game_over_;
            return {};
        }
        if (request_.purpose == Purpose::demo) return go_back();
        Replay const game = replay_of(timeline_, notes_);
        if (std::optional<int> const rank = std::exchange(unnamed_rank_, std::nullopt))
            return go_to(name_dialog(keeper_, game, *rank));
        return go_to(game_over_dialog(actions(), game, keeper_.folders()));
    }

    [[nodiscard]] Gauge middle_gauge() const {
        if (request_.purpose == Purpose::trial) return {"TRYING OUT", "no high score", ink::soft};
        if (practice_) return {"PRACTICE", "no high score", ink::soft};
        if (flying_pilot() != nullptr) return {"AUTOPILOT", "no high score", ink::soft};
        if (notes_.assisted) return {"MINDS SEEN", "no high score", ink::soft};
        return {"BEST", grouped(std::max(best_, state().score)),
                state().score > best_ ? ink::yellow : ink::plain};
    }

    [[nodiscard]] std::string caption() const {
        if (practice_ && !practice_->caption().empty()) return practice_->caption();
        if (is_endless()) return fmt::format("Seed {}", request_.setup.seed);
        return request_.setup.course->mode() == Mode::tour ? timeline_.run().level().maze().map.name
                                                           : "";
    }

    PlayGame request_;
    GameKeeper& keeper_;
    Controls const& controls_;
    Timeline timeline_;
    GameNotes notes_;
    GameDisplay display_;
    LiveMap live_map_;
    std::optional<Practice> practice_;
    std::unique_ptr<Pilot> pilot_;
    DirectionList presses_;
    std::int64_t best_ = 0;
    std::optional<int> unnamed_rank_;
    int level_built_ = 0;
    Ticks since_game_over_ = 0;
    bool wants_pause_;
};

} // namespace

ScreenPtr make_play(PlayGame request, GameKeeper& keeper, Controls const& controls, Mixer& mixer) {
    Timeline timeline{request.setup};
    GameNotes notes = PlayScreen::notes_for(request);
    return std::make_unique<PlayScreen>(std::move(request), std::move(timeline), std::move(notes),
                                        keeper, controls, mixer);
}

ScreenPtr make_play(ContinueGame const& request, GameKeeper& keeper, Controls const& controls,
                    Mixer& mixer) {
    Replay const saved = load_saved_game(request.file);
    return std::make_unique<PlayScreen>(
        PlayGame{.setup = saved.setup, .practice = saved.notes.practice},
        play_through(saved, request.file), saved.notes, keeper, controls, mixer);
}

} // namespace ghostreef
