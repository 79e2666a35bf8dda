#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/replay_shelf.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "ghostreef/view/parade.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

class TitleScreen final : public Screen {
public:
    TitleScreen(Folders const& folders, Mixer& mixer)
        : folders_(folders), menu_(mixer, {120, 172, 208, 12 * Menu::row_height}) {}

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
        stage.canvas().logo(stage.to_pixels(Rect{32, 18, 384, 96}));
        draw_parade(stage, 138, static_cast<double>(age_) + blend);
        std::vector<MenuItem> const all = items();
        int const height = static_cast<int>(all.size()) * Menu::row_height;
        menu_.cursor().move_to(centred_on({stage_middle, 334}, {208, height}));
        menu_.draw(stage, all);
        menu_.draw_help(stage, all, 522);
    }

private:
    [[nodiscard]] Next watch(PlayGame::Purpose purpose) const {
        // The demo starts where all six ghosts are out.
        int const level = purpose == PlayGame::Purpose::demo ? 5 : 1;
        return go_to(PlayGame{.setup = {single_course(load_sound_maze(default_map_file(folders_))),
                                        load_rules("six", folders_), level, fresh_seed()},
                              .pilot = PilotName::search,
                              .purpose = purpose});
    }

    [[nodiscard]] std::vector<MenuItem> items() const {
        auto const to = [](Request const& request) { return [request] { return go_to(request); }; };
        std::vector<MenuItem> items{
            {"New game", to(ShowNewGame{}), "Choose a maze and clear it"},
            {"Tour", to(ShowNewGame{Mode::tour}), "Every map in turn, a level each"},
            {"Endless", to(ShowNewGame{Mode::endless}), "A new maze for every level"},
            {"Nightmare", to(Page::puzzles), "Puzzles: get out before the bang"},
            {"Practice", to(ShowNewGame{Mode::single, true}), "Rewind, slow down, never die"},
            {"Watch", [this] { return watch(PlayGame::Purpose::real); }, "See the autopilot play"},
            {"Map editor", to(ShowMaps{true}), "Draw a maze of your own"},
            {"High scores", to(ShowScores{}), "The top ten, with their replays"},
            {"How to play", to(Page::help), "Meet the six ghosts"},
            {"Options", to(Page::options), "Keys, sound, speed and colours"},
            {"Quit", to(Quit{}), "An unofficial fan game"},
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

    Folders const& folders_;
    Menu menu_;
    std::vector<Path> saved_games_;
    std::int64_t age_ = 0;
    Ticks idle_ = 0;
};

} // namespace

ScreenPtr make_title(Folders const& folders, Mixer& mixer) {
    return std::make_unique<TitleScreen>(folders, mixer);
}

} // namespace ghostreef
