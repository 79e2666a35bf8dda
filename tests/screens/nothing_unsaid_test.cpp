#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::HasSubstr;
using testing::Not;

class MapWarnings : public testing::Test {
protected:
    MapWarnings() { desk.keeps_layout = true; }

    /// The first is about the file, and the second about the maze.
    std::string const map = "speed: 9\n#####\n#P..#\n#####\n";
    PackDesk desk{{map}};
    Path file = desk.home.write("user/maps/0.txt", map);
};

TEST_F(MapWarnings, ShowInEveryListOnTheChartAndInBothEditors) {
    struct Visit {
        Request screen;
        std::initializer_list<SDL_Scancode> there;
        std::initializer_list<SDL_Scancode> all;
    };
    for (auto const& [screen, there, all] : std::initializer_list<Visit>{
             {ShowMaps{true}, {SDL_SCANCODE_DOWN}, {SDL_SCANCODE_TAB}},
             {ShowPacks{}, {SDL_SCANCODE_DOWN}, {SDL_SCANCODE_TAB}},
             {ShowChart{desk.pack}, {}, {SDL_SCANCODE_TAB}},
             {EditPack{desk.pack}, {SDL_SCANCODE_DOWN}, {SDL_SCANCODE_TAB}},
             {EditMap{file},
              {},
              {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}}}) {
        SCOPED_TRACE(screen.index());
        desk.launch(screen);
        desk.tap(there);
        EXPECT_THAT(desk.words(),
                    testing::AllOf(HasSubstr("1 more warning"), Not(HasSubstr("Ready to play"))));
        desk.tap(all);
        EXPECT_THAT(desk.words(),
                    testing::AllOf(HasSubstr("ine 1: unknown key 'speed'"),
                                   HasSubstr("there are no ghosts"), Not(HasSubstr("--rules"))));
    }
}

TEST_F(MapWarnings, ShowAsAGameStarts) {
    desk.launch();
    desk.drop(file);
    EXPECT_THAT(desk.words(), HasSubstr("Line 1: unknown key 'speed'"));
    desk.launch(PlayDive{desk.pack});
    EXPECT_THAT(desk.words(), HasSubstr("1.txt, line 1: unknown key 'speed'"));
}

TEST_F(MapWarnings, TheEditorJudgesAPacksMapAsItsDiveIs) {
    desk.launch(EditMap{doubtful_file("packs/late-ghosts/a.txt")});
    EXPECT_THAT(desk.words(), HasSubstr("none plays at depth 1"));
}

TEST_F(MapWarnings, TheEditorKnowsAPacksOwnGhostAndDrawsEachStartAsItsGhost) {
    std::string rules = contents_of(desk.folders.assets() / "rules" / "six.toml");
    rules.replace(rules.find("id = \"puffer\""), 13, "id = \"blimp\"");
    desk.save("own.toml", rules);
    desk.save("pack.toml", "[[dive]]\nmap = '1.txt'\nrules = 'own'\n");
    auto const picture_with = [&](std::string const& ghost) {
        desk.save("1.txt", "ghosts: " + ghost + '\n' + std::string{deadly_map});
        desk.launch(EditMap{desk.pack / "1.txt"});
        EXPECT_THAT(desk.words(), HasSubstr("Ready to play"));
        return Desk::pixels();
    };
    EXPECT_FALSE(picture_with("blimp") == picture_with("shark"));

    desk.launch(EditMap{desk.home.write("apart.txt", "ghosts: blimp\n" + std::string{deadly_map})});
    EXPECT_THAT(desk.words(), HasSubstr("no ghost 'blimp'"));
}

TEST(AskingForALegend, RedrawsAtEachChoiceAndPlaysACopy) {
    Desk desk;
    desk.keeps_layout = true;
    std::string const original = contents_of(doubtful_file("maps/numbers-start.txt"));
    Path const file = desk.home.write("numbers.txt", original);
    Path const copy = desk.folders.user / "maps" / "numbers.txt";
    desk.launch();
    desk.drop(file);
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(exists(copy)) << "nothing is answered yet";

    constexpr Rect maze{352, 92, 568, 306};
    Pixels const unknown = Desk::pixels(maze);
    desk.tap({SDL_SCANCODE_RIGHT});
    EXPECT_FALSE(Desk::pixels(maze) == unknown);
    // Its cells are 1, 3, 2, 4, 5, 6, 7 and 8.
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_4, SDL_SCANCODE_3, SDL_SCANCODE_2, SDL_SCANCODE_8,
              SDL_SCANCODE_8, SDL_SCANCODE_8, SDL_SCANCODE_7});
    EXPECT_THAT(desk.words(), HasSubstr("Ready to play: 13 × 11, 61 pearls"));
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(10);
    EXPECT_EQ(contents_of(copy), "legend: 1=# 3=o 2=. 4=_ 5=G 6=G 7=G 8=P\n" + original);
    EXPECT_EQ(contents_of(file), original);
    EXPECT_EQ(desk.saved_game().setup.maze(1).map, load_map(copy).maze.map);
}

class ContinuingADive : public testing::Test {
protected:
    ContinuingADive() {
        desk.keeps_layout = true;
        desk.launch(PlayDive{desk.pack});
        desk.set_off();
        desk.wait(50);
        desk.terminate();
        saved = list_saved_games(desk.folders).at(0);
    }

    std::string first_words() {
        desk.launch(ContinueGame{saved});
        desk.wait(1);
        return desk.words();
    }

    PackDesk desk{{easy_dive()}};
    Path saved;
};

TEST_F(ContinuingADive, AsksNothingIfNothingHasChanged) {
    desk.save("pack.toml", "name = 'Renamed'");
    EXPECT_THAT(first_words(), HasSubstr("Paused"));
}

TEST_F(ContinuingADive, SaysFirstThatItsMapOrParHasChanged) {
    desk.save("pack.toml", "[[dive]]\nmap = '1.txt'\npar_seconds = 9");
    EXPECT_THAT(first_words(), HasSubstr("Its par has changed"));
    desk.save("1.txt", easy_dive(1));
    EXPECT_THAT(first_words(), HasSubstr("the chart will not show its stars"));
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.wait(1);
    EXPECT_THAT(desk.words(), HasSubstr("Paused"));
}

TEST_F(ContinuingADive, AsksIfItHasSinceBeenWonWithThreeStars) {
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(ticks_to_win);
    EXPECT_THAT(first_words(), HasSubstr("You have all its stars"));
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(exists(saved));
}

TEST(ResettingStars, AsksFirst) {
    PackDesk desk{{easy_dive()}};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.launch(ShowPacks{});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN,
              SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.stars(), testing::ElementsAre(3));
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
              SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.stars(), testing::ElementsAre(0));
}

TEST(Pausing, SavesTheGame) {
    Desk desk;
    desk.dive({setup_for(lagoon_maze())});
    desk.wait(200);
    desk.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(load_replay(list_saved_games(desk.folders).at(0)).recording.ticks, 200);
}

} // namespace
} // namespace ghostreef
