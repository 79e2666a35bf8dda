#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace ghostreef {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A window of a phone's size that is worked by fingers alone.
class Phone : public testing::TestWithParam<Size> {
protected:
    Phone() { desk.keeps_layout = true; }

    void launch(Request first = {}) {
        desk.launch(std::move(first));
        resize(GetParam());
    }

    /// And puts away the first card.
    void dive(PlayGame game) {
        launch(std::move(game));
        tap(middle());
    }

    void resize(Size size) {
        SDL_SetWindowMinimumSize(Desk::window(), 1, 1);
        SDL_SetWindowSize(Desk::window(), size.width, size.height);
        desk.settle();
    }

    static Point middle() { return {GetParam().width / 2, GetParam().height / 2}; }

    /// The middle of the last such text that was drawn.
    Point place_of(std::string const& text) {
        std::vector<Drawn> const& frame = desk.layout();
        auto const found = std::ranges::find(frame.rbegin(), frame.rend(), text, &Drawn::text);
        if (found == frame.rend()) {
            ADD_FAILURE() << "'" << text << "' is not among: " << desk.words();
            return {};
        }
        Rect window;
        SDL_GetWindowSize(Desk::window(), &window.width, &window.height);
        EXPECT_EQ(intersection(found->pixels, window), found->pixels) << text;
        return found->pixels.centre();
    }

    void tap(Point at, int finger = 0) {
        send_finger(SDL_FINGERDOWN, at.x, at.y, finger);
        send_finger(SDL_FINGERUP, at.x, at.y, finger);
        desk.settle();
    }
    void tap(std::string const& text) { tap(place_of(text)); }

    void drag(Point from, Point by) {
        constexpr int steps = 8;
        send_finger(SDL_FINGERDOWN, from.x, from.y);
        for (int step = 1; step <= steps; ++step)
            send_finger(SDL_FINGERMOTION, from.x + by.x * step / steps,
                        from.y + by.y * step / steps);
        send_finger(SDL_FINGERUP, from.x + by.x, from.y + by.y);
        desk.settle();
    }

    Desk desk;
};

TEST_P(Phone, GoesFromTheTitleToAWonDive) {
    // Only a turn to the left and then one down reach its pearl.
    desk.home.write(
        expedition_folder(desk.folders).lexically_relative(desk.home.path()) / "01-pearl-trail.txt",
        "ghosts: none\n\n############\n#         P#\n# ##########\n#.##########\n############\n");
    launch();
    desk.wait(4);
    tap("Expedition");
    EXPECT_THAT(desk.words(), Not(HasSubstr("Enter")));
    tap("Go on");
    desk.wait(400);
    EXPECT_THAT(desk.words(), Not(HasSubstr("won")));
    drag(middle(), {0, 30});
    desk.wait(ticks_to_win);
    EXPECT_THAT(desk.words(), HasSubstr("The dive is won"));
    tap("To the chart");
    drag({200, 250}, {0, -40});
    EXPECT_THAT(desk.words(), HasSubstr("Dive 2 of 30"));
    tap("Dive");
    EXPECT_THAT(desk.words(), HasSubstr("Swipe early"));
}

TEST_P(Phone, ARestingFingerTakesAFarTurnWhileAnotherUsesTheLamp) {
    std::string const wall(44, '#');
    dive(
        {setup_for(maze_from("ghosts: none\nlamp: flash\n\n" + wall + "\n#" + std::string(40, '.') +
                             "P.#\n#." + wall.substr(2) + "\n" + wall + "\n"))});
    send_finger(SDL_FINGERDOWN, 100, 200);
    send_finger(SDL_FINGERMOTION, 100, 230);
    desk.wait(360);
    tap(middle(), 1);
    desk.wait(160);
    Replay const game = desk.saved_game();
    EXPECT_EQ(std::ranges::count_if(game.recording.inputs,
                                    [](auto const& one) { return one.input.lamp; }),
              1);
    EXPECT_EQ(last_state(game).life.player.tile(), (Tile{1, 2}));
}

TEST_P(Phone, PausesByItsButtonAndNotByATap) {
    dive({setup_for(lagoon_maze())});
    desk.wait(130);
    tap(middle());
    EXPECT_THAT(desk.words(), Not(HasSubstr("Paused")));
    tap("Pause");
    EXPECT_GE(place_of("Restart").y - place_of("Resume").y, 44);
    tap("Resume");
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 140);
}

TEST_P(Phone, RewindsWhileTheButtonIsHeld) {
    dive({.setup = setup_for(lagoon_maze()), .practice = true});
    desk.wait(200);
    Point const button = place_of("Rewind");
    send_finger(SDL_FINGERDOWN, button.x, button.y);
    desk.wait(20);
    send_finger(SDL_FINGERUP, button.x, button.y);
    desk.wait(20);
    EXPECT_EQ(desk.saved_game().recording.ticks, 160);
}

TEST_P(Phone, ALongSwipeIsOneStepOfAPuzzle) {
    launch(PlayPuzzle{load_puzzle(list_puzzles(desk.folders).front())});
    drag(middle(), {150, 20});
    EXPECT_THAT(desk.words(), HasSubstr("Steps 1 "));
    tap("Undo");
    EXPECT_THAT(desk.words(), HasSubstr("Steps 0 "));
}

TEST_P(Phone, ChangesAValueBothWays) {
    launch(Page::options);
    tap("Hands");
    tap(place_of("100%") - Point{12, 0});
    tap(place_of("90%") - Point{12, 0});
    tap(place_of("80%") + Point{12, 0});
    EXPECT_THAT(desk.words(), HasSubstr("Game speed 90%"));
}

TEST_P(Phone, ShowsEveryPageOfTheHelpWithinTheWindow) {
    launch(ShowHelp{});
    tap(Point{2, 2});
    EXPECT_THAT(desk.words(), HasSubstr("Swipe anywhere to steer"));
    for (int page = 0; page < 9; ++page) {
        Rect const window{0, 0, GetParam().width, GetParam().height};
        for (Drawn const& piece : desk.layout())
            EXPECT_EQ(intersection(piece.pixels, window), piece.pixels) << page << piece.text;
        std::string const before = desk.words();
        tap("▶");
        EXPECT_NE(desk.words(), before);
    }
}

TEST_P(Phone, JunctionAssistWaitsForASwipe) {
    desk.home.write("user/settings.toml", "junction_assist = true\n");
    dive({setup_for(lagoon_maze())});
    desk.wait(300);
    EXPECT_THAT(desk.words(), HasSubstr("Time waits"));
    drag(middle(), {-30, 0});
    desk.wait(2);
    EXPECT_THAT(desk.words(), Not(HasSubstr("Time waits")));
}

TEST_P(Phone, TakesASeatBesideThePilot) {
    launch(PlayGame{seated(setup_for(lagoon_maze()), Seating::crew)});
    desk.wait(4);
    tap("?");
    tap("Let the pilot take the other seat");
    tap("Ready");
    desk.wait(4);
    tap("Go on");
    desk.wait(200);
    EXPECT_THAT(desk.words(), HasSubstr("Swipe to steer"));
}

TEST_P(Phone, ScrollsAListAndShowsAMapBeforeItIsChosen) {
    launch(Page::puzzles);
    tap(Point{2, 2});
    drag(middle(), {0, -400});
    EXPECT_THAT(desk.words(), Not(HasSubstr("First Steps")));
    Point const row = place_of("13. Short Fuse");
    tap(row);
    EXPECT_THAT(desk.words(), Not(HasSubstr("Undo")));
    tap(row);
    EXPECT_THAT(desk.words(), testing::AllOf(HasSubstr("Undo"), HasSubstr("Short Fuse")));
}

TEST_P(Phone, DragsAlongTheChart) {
    launch(ShowChart{expedition_folder(desk.folders)});
    drag({200, 250}, {0, -120});
    EXPECT_THAT(desk.words(), HasSubstr("Dive 4 of 30"));
}

TEST_P(Phone, ATextBoxFitsAboveTheKeyboardAndTakesItsKeys) {
    for (std::string const button : {"Done", "Cancel"}) {
        std::string name;
        launch(AskText{"Name", "Who?", "", 12, [&name](std::string const& answer) {
                           name = answer;
                           return stay();
                       }});
        tap(Point{2, 2});
        resize(GetParam().width < 400 ? Size{390, 500} : Size{844, 170});
        desk.type("Nemos");
        desk.tap({SDL_SCANCODE_BACKSPACE});
        EXPECT_THAT(desk.words(), Not(HasSubstr("Enter")));
        tap(button);
        EXPECT_THAT(desk.words(), Not(HasSubstr("Nemo")));
        EXPECT_EQ(name, button == "Done" ? "Nemo" : "");
        desk.terminate();
    }
}

TEST_P(Phone, DrawsInTheEditorByDragging) {
    Path const file = desk.home.write("user/maps/box.txt",
                                      "#########\n#P......#\n#.......#\n#......G#\n#########\n");
    launch(EditMap{file});
    tap(Point{2, 2});
    // The middle of the map, and the width of two tiles.
    bool const is_wide = GetParam().width > 400;
    Point const centre = is_wide ? Point{511, 183} : Point{245, 360};
    int const reach = is_wide ? 46 : 26;
    drag(centre - Point{reach, 0}, {2 * reach, 0});
    tap("Save");
    EXPECT_THAT(contents_of(file), HasSubstr("#.#####.#"));
}

INSTANTIATE_TEST_SUITE_P(Held, Phone, testing::Values(Size{844, 390}, Size{390, 844}),
                         [](auto const& size) {
                             return size.param.width > 400 ? "wide" : "upright";
                         });

} // namespace
} // namespace ghostreef
