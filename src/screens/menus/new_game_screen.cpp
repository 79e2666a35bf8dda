#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

class NewGameScreen final : public Screen {
public:
    NewGameScreen(ShowNewGame request, Choices& choices, Folders const& folders,
                  ScoreBook const& scores, Mixer& mixer)
        : mode_(request.mode), practice_(request.practice), choices_(choices), folders_(folders),
          scores_(scores), mixer_(mixer), menu_(mixer, {44, 326, 360, 6 * Menu::row_height}),
          course_(load_course()) {}

    std::vector<Hint> hints() override { return menu_.hints(items()); }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, mixer_) ? go_back() : menu_.handle(event, items());
    }

    /// The picker changes the choice of map while this screen is covered.
    bool watch_files() override {
        if (mode_ != Mode::single || choices_.map == loaded_map_) return false;
        course_ = load_course();
        return true;
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr std::array<char const*, 3> headings{"NEW GAME", "TOUR", "ENDLESS"};
        draw_heading(stage, practice_ && mode_ == Mode::single ? "PRACTICE"
                                                               : headings[static_cast<int>(mode_)]);
        Maze const maze = course_->maze(choices_.level, seed_, MazeShape::reef);
        draw_thumbnail(stage, maze, {16, 60, 272, 252}, "new game");

        constexpr int side = 366;
        stage.text("BEST", {side, 84}, {ink::soft, Align::centre});
        GameSetup const setup{course_, choices_.rules, choices_.level, seed_};
        stage.text(practice_ ? "–" : grouped(scores_.best(table_for(setup).key)), {side, 108},
                   {ink::plain, Align::centre, TextSize::body, 140});
        stage.text("GHOSTS", {side, 150}, {ink::soft, Align::centre});
        std::vector<Role> const plays = line_up(maze, *choices_.rules.values, choices_.level);
        for (Look const name : all_looks) {
            Point const at{side - 24 + index_of(name) % 2 * 48, 188 + index_of(name) / 2 * 46};
            if (std::ranges::count(plays, index_of(name)) > 0) {
                draw_figure(stage, ghost_figure(name, Direction::left, 0), at, 48);
            } else {
                stage.canvas().sprite(sprites::body(name, 0), stage.to_pixels(at),
                                      stage.to_pixels(48), 36);
            }
        }
        menu_.draw(stage, items());
        menu_.draw_help(stage, items(), 508);
    }

private:
    static constexpr int six_ghost_level = 5;

    /// If the chosen map has broken since it was chosen, the first sound one takes its place.
    std::shared_ptr<Course const> load_course() {
        if (mode_ == Mode::tour) return tour_course(folders_);
        if (mode_ == Mode::endless) return endless_course();
        if (!is_playable(load_map(choices_.map))) {
            std::vector<Path> const files = list_maps(folders_);
            auto const sound = std::ranges::find_if(
                files, [](Path const& file) { return is_playable(load_map(file)); });
            if (sound != files.end()) choices_.map = *sound;
        }
        loaded_map_ = choices_.map;
        return single_course(load_sound_maze(choices_.map));
    }

    Next start(RuleSet const& rules, int level) {
        std::shared_ptr<Course const> const course = load_course();
        std::optional<Path> const file =
            mode_ == Mode::single ? std::optional{choices_.map} : std::nullopt;
        return replace_with(PlayGame{{course, rules, level, seed_}, file, practice_});
    }

    void change_map(int step) {
        std::vector<Path> const files = list_maps(folders_);
        auto const count = static_cast<int>(files.size());
        auto index = static_cast<int>(std::ranges::find(files, choices_.map) - files.begin());
        for (int tried = 0; tried < count; ++tried) {
            index = cycled(index, step, count);
            if (!is_playable(load_map(files[index]))) continue;
            choices_.map = files[index];
            break;
        }
        course_ = load_course();
    }

    Next ask_seed() {
        return go_to(AskText{"SEED", "The same seed builds\nthe same mazes", std::to_string(seed_),
                             20, [this](std::string const& text) {
                                 std::optional<std::uint64_t> const seed =
                                     parse_number<std::uint64_t>(text);
                                 if (!seed)
                                     throw UserError{"A seed is a whole number, such as 1234."};
                                 seed_ = *seed;
                                 return stay();
                             }});
    }

    std::vector<MenuItem> items() {
        bool const six = choices_.rules.name == "six";
        std::vector<MenuItem> items{
            {"Start", [this] { return start(choices_.rules, choices_.level); },
             practice_ ? "Practice sets no high score" : ""},
            {"Start with all six ghosts",
             [this] { return start(load_rules("six", folders_), six_ghost_level); },
             "At level 5, under the six rules"},
        };
        if (mode_ == Mode::single) {
            items.push_back({"Map", [] { return go_to(ShowMaps{}); }, "Choose to see all maps",
                             course_->mazes().front().map.name,
                             [this](int step) { change_map(step); }});
        } else if (mode_ == Mode::endless) {
            items.push_back({"Seed", [this] { return ask_seed(); },
                             "Choose to type a friend's seed", std::to_string(seed_),
                             [this](int step) { seed_ += step; }});
        } else {
            items.push_back({"Maps",
                             {},
                             "A level each, in the order\nof their file names",
                             std::to_string(course_->mazes().size())});
        }
        items.push_back({"Rules",
                         {},
                         six ? "Up to six ghosts, who know\nevery way through the maze"
                             : "Four ghosts, who steer\nas they did in the arcade",
                         capitalised(choices_.rules.name),
                         [this, six](int /*step*/) {
                             choices_.rules = load_rules(six ? "gentle" : "six", folders_);
                         }});
        items.push_back({"Level",
                         {},
                         "Each starting level has\nits own high scores",
                         std::to_string(choices_.level),
                         [this](int step) {
                             choices_.level =
                                 cycled(choices_.level - 1, step,
                                        static_cast<int>(choices_.rules.values->levels.size())) +
                                 1;
                         }});
        items.push_back({"Practice",
                         {},
                         "Rewind, slow motion and more,\nbut no high score",
                         practice_ ? "On" : "Off",
                         [this](int /*step*/) { practice_ = !practice_; }});
        return items;
    }

    Mode mode_;
    bool practice_;
    Choices& choices_;
    Folders const& folders_;
    ScoreBook const& scores_;
    Mixer& mixer_;
    Menu menu_;
    std::uint64_t seed_ = fresh_seed();
    Path loaded_map_;
    std::shared_ptr<Course const> course_;
};

} // namespace

ScreenPtr make_new_game(ShowNewGame request, Choices& choices, Folders const& folders,
                        ScoreBook const& scores, Mixer& mixer) {
    return std::make_unique<NewGameScreen>(request, choices, folders, scores, mixer);
}

} // namespace ghostreef
