#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "input/human_input.hpp"
#include "play/live_map.hpp"
#include "screens.hpp"

namespace ghostreef {
namespace {

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(PlayPuzzle request, Context& context)
        : Screen(context), puzzle_(std::move(request.maze)), view_(puzzle_),
          later_(std::move(request.later)), is_trial_(request.is_trial) {
        live_map_.watch(request.file);
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] TouchUse touch_use() const override { return TouchUse::steering; }
    [[nodiscard]] Stage framed(Stage const& whole) override { return game_stage(whole); }
    [[nodiscard]] int speed() const override { return 100; }

    [[nodiscard]] std::optional<Music> music() const override {
        if (puzzle_.status() != PuzzleStatus::playing) return std::nullopt;
        return Music{Tune::undertow, fuse_is_short(puzzle_) ? Mood::urgent : Mood::calm};
    }

    std::vector<Hint> hints() override {
        return {{arrow_buttons, tr("Step")},
                {{Button::rewind}, tr("Undo")},
                {{Button::restart}, tr("Restart")},
                {{Button::hint}, tr("Hint")},
                {{Button::pause}, is_trial_ ? tr("Back to the editor") : tr("Menu")}};
    }

    Next handle(WindowEvent const& event) override {
        if (is_trial_ && event.freshly_presses(Button::pause)) return go_back();
        if (event.freshly_presses(Button::pause) || event.freshly_presses(Button::back) ||
            event.kind == WindowEvent::Kind::click ||
            event.kind == WindowEvent::Kind::interrupted) {
            return go_to(question(tr("Paused"), "",
                                  {{tr("Resume"), stay},
                                   {tr("Restart"), [this] { return restart(); }},
                                   {tr("Quit"), go_back}}));
        }
        // A step a press: a held key would run the clock down before it could be let go.
        if (std::optional<Direction> const direction = fresh_direction(event)) step(*direction);
        if (event.presses(Button::rewind) && puzzle_.undo()) {
            shows_hint_ = false;
            context_.mixer.play(Sound::menu_back);
        }
        if (event.freshly_presses(Button::hint) && puzzle_.hint()) shows_hint_ = is_helped_ = true;
        return event.freshly_presses(Button::restart) ? restart() : stay();
    }

    Next tick() override {
        view_.follow(puzzle_);
        bool const escaped = puzzle_.status() == PuzzleStatus::escaped;
        if (view_.since_end() == 1)
            context_.mixer.play(escaped ? Sound::cleared : Sound::explosion);
        return escaped && view_.since_end() >= ticks_per_second ? go_to(escape_dialog()) : stay();
    }

    bool watch_files() override {
        // After an escape, the map waits until the dialog is gone.
        return puzzle_.status() != PuzzleStatus::escaped && live_map_.look(true, [this](Maze maze) {
            puzzle_ = Puzzle{std::move(maze)};
            restart();
        });
    }

    void draw(Stage const& stage, float blend) override {
        view_.draw(stage, puzzle_, blend, shows_hint_);
        draw_puzzle_hud(stage, puzzle_);
        Point const sign{stage_middle, stage.from_foot(498)};
        if (puzzle_.status() == PuzzleStatus::exploded) {
            draw_tag(stage, sign, tr("The mine went off. Undo, or restart"), ink::coral);
        } else if (puzzle_.status() == PuzzleStatus::playing && !puzzle_.has_way_out()) {
            draw_tag(stage, sign, tr("No way out is left. Undo!"), ink::coral);
        } else if (puzzle_.steps() == 0) {
            draw_tag(stage, sign, tr("Tow the mine to the exit. A winding post resets its clock"),
                     ink::soft);
        }
        live_map_.draw(stage, puzzle_.steps() == 0);
    }

private:
    void step(Direction direction) {
        if (!puzzle_.step(direction)) return;
        shows_hint_ = false;
        context_.mixer.play(puzzle_.fuse() == puzzle_.full_fuse() ? Sound::refill : Sound::step);
        if (puzzle_.status() != PuzzleStatus::escaped || is_trial_) return;
        if (is_helped_) {
            context_.progress.record_helped(puzzle_.maze().map, puzzle_.steps());
        } else {
            context_.progress.record(puzzle_.maze().map, puzzle_.steps());
        }
    }

    Next restart() {
        puzzle_.restart();
        view_.jump_to(puzzle_);
        shows_hint_ = is_helped_ = false;
        return {};
    }

    Ask escape_dialog() {
        std::vector<MenuItem> items{{tr("Play it again"), [this] { return restart(); }},
                                    {is_trial_ ? tr("Back to the editor") : tr("Quit"), go_back}};
        if (!later_.empty()) {
            items.insert(items.begin(),
                         {tr("Next puzzle"), [this] {
                              return replace_with(PlayPuzzle{load_puzzle(later_.front()),
                                                             later_.front(),
                                                             {later_.begin() + 1, later_.end()}});
                          }});
        }
        std::string const steps =
            tr_n("{} step; par is {}", "{} steps; par is {}", puzzle_.steps(), puzzle_.par());
        Ask ask = question(tr("The mine is out"),
                           is_helped_ ? steps + ".\n" + tr("Stars are for a way out without hints.")
                                      : steps,
                           std::move(items), go_back);
        int const stars = is_helped_ ? 0 : puzzle_.stars_for(puzzle_.steps());
        ask.picture = {{200, 100}, [stars, helped = is_helped_](Stage const& stage, Point corner) {
                           draw_stars(stage, corner + Point{100, helped ? 30 : 50}, stars, 88);
                           if (helped)
                               draw_tag(stage, corner + Point{100, 86}, tr("Helped"), ink::copper);
                       }};
        ask.ends_game = true;
        return ask;
    }

    Puzzle puzzle_;
    PuzzleView view_;
    LiveMap live_map_;
    std::vector<Path> later_;
    bool is_trial_;
    bool shows_hint_ = false;
    bool is_helped_ = false; ///< A hint was seen since the start. Undo does not unsee it.
};

} // namespace

ScreenPtr screen_for(PlayPuzzle request, Context& context) {
    return std::make_unique<PuzzleScreen>(std::move(request), context);
}

} // namespace ghostreef
