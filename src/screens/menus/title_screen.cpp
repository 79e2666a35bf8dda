#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/replay_shelf.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "ghostreef/view/title_scene.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

class TitleScreen final : public Screen {
public:
    TitleScreen(Choices const& choices, Folders const& folders, Mixer& mixer)
        : choices_(choices), folders_(folders), menu_(mixer, {}) {}

    [[nodiscard]] Layout layout() const override { return Layout::title; }
    [[nodiscard]] int speed() const override { return 100; }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = menu_.hints(items(), "");
        hints.push_back({{Button::mute}, "Mute"});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        idle_ = 0;
        std::vector<MenuItem> const all = items();
        auto const count = static_cast<int>(all.size());
        if (event.freshly_presses(Button::back)) menu_.cursor().select(count - 1, count);
        return menu_.handle(event, all);
    }

    Next tick() override {
        constexpr Ticks patience = 25 * ticks_per_second;
        ++age_;
        if (++idle_ < patience) return {};
        idle_ = 0;
        return watch(PlayGame::Purpose::demo);
    }

    bool watch_files() override {
        bool const had_saved_game = !saved_games_.empty();
        saved_games_ = list_saved_games(folders_);
        if (had_saved_game == saved_games_.empty()) menu_.cursor().select(0, 1);
        return false;
    }

    void draw(Stage const& stage, float blend) override {
        stage.canvas().logo(stage.to_pixels(Rect{346, 30, 560, 140}));
        // The backdrop's sea bed is at the foot of the window, which may be below the stage.
        int const sea_bed = stage.from_pixels({0, stage.canvas().size().height * 25 / 27}).y;
        draw_title_scene(stage, choices_.rules.values->cast, {320, sea_bed - 280, 612, 280},
                         static_cast<double>(age_) + blend);

        std::vector<MenuItem> const all = items();
        Rect const list =
            centred_on({166, 264}, {236, static_cast<int>(all.size()) * Menu::row_height});
        draw_pane(stage, list.inset(-12));
        menu_.cursor().move_to(list);
        menu_.draw(stage, all);
        menu_.draw_help(stage, all, {346, 176, 560, 24});
    }

private:
    [[nodiscard]] Next watch(PlayGame::Purpose purpose) const {
        RuleSet rules = load_rules(default_rules, folders_);
        int const level =
            purpose == PlayGame::Purpose::demo ? level_of_full_cast(*rules.values) : 1;
        return go_to(PlayGame{.setup = {single_course(load_sound_maze(default_map_file(folders_))),
                                        std::move(rules), level, fresh_seed()},
                              .pilot = PilotName::search,
                              .purpose = purpose});
    }

    [[nodiscard]] std::vector<MenuItem> items() const {
        auto const to = [](Request const& request) { return [request] { return go_to(request); }; };
        std::vector<MenuItem> items{
            {"New game", to(ShowNewGame{}), "Gather the pearls before the ghosts find you"},
            {"Tour", to(ShowNewGame{Mode::tour}), "Every map in turn, each one deeper"},
            {"Endless", to(ShowNewGame{Mode::endless}), "A new reef at every depth"},
            {"Nightmare", to(Page::puzzles), "Puzzles: tow a live sea mine to the exit"},
            {"Practice", to(ShowNewGame{Mode::single, true}), "Rewind, slow down, lose no hull"},
            {"Watch", [this] { return watch(PlayGame::Purpose::real); }, "See the autopilot dive"},
            {"Map editor", to(ShowMaps{true}), "Draw a reef of your own"},
            {"High scores", to(ShowScores{}), "The best dives, with their replays"},
            {"How to play", to(ShowHelp{}), "The goal, the ghosts and the keys"},
            {"Options", to(Page::options), "Music, effects, colours, speed and keys"},
            {"Quit", to(Quit{}), "Back to the surface"},
        };
        if (saved_games_.size() == 1) {
            items.insert(items.begin(), {"Continue", to(ContinueGame{saved_games_.front()}),
                                         "Go on from where you stopped"});
        } else if (!saved_games_.empty()) {
            items.insert(items.begin(),
                         {"Continue", to(Page::saved_games), "Go on with one of your games"});
        }
        return items;
    }

    Choices const& choices_;
    Folders const& folders_;
    Menu menu_;
    std::vector<Path> saved_games_;
    std::int64_t age_ = 0;
    Ticks idle_ = 0;
};

} // namespace

ScreenPtr make_title(Choices const& choices, Folders const& folders, Mixer& mixer) {
    return std::make_unique<TitleScreen>(choices, folders, mixer);
}

} // namespace ghostreef
