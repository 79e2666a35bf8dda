#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;

constexpr Rect panel_words{620, 20, 312, 56};
constexpr Rect under_picture{620, 264, 312, 100};
constexpr Rect name_and_stars{90, 20, 490, 36};

std::vector<std::string> easy_dives(int count) {
    std::vector<std::string> maps;
    maps.reserve(count);
    for (int i = 0; i < count; ++i) maps.push_back(easy_dive(i));
    return maps;
}

/// Ends the program in the dive that is about to begin, and says which it was.
DiveTerms dive_in_play(Desk& desk) {
    desk.tap({SDL_SCANCODE_LEFT});
    desk.wait(4);
    GameSetup const setup = desk.saved_game().setup;
    return setup.dive() != nullptr ? *setup.dive() : DiveTerms{.number = 0};
}

TEST(TitleScreen, GoesBackFromFreePlayToItsRow) {
    Desk desk;
    desk.launch();
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    constexpr Rect menu{44, 130, 260, 268};
    Pixels const before = Desk::pixels(menu);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_FALSE(Desk::pixels(menu) == before);
    desk.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(Desk::pixels(menu) == before);
}

TEST(Chart, OpensThreeUnwonDivesAndOneMoreWithEachWin) {
    PackDesk desk{easy_dives(5)};
    desk.launch(ShowChart{desk.pack});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.set_off();
    desk.wait(ticks_to_win);
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0, 0, 0, 0));

    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.set_off();
    desk.wait(ticks_to_win);
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0, 3, 0, 0));
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(dive_in_play(desk).number, 4);
}

TEST(Chart, IsWorkedWithTheMouseAndWithAPad) {
    PackDesk desk{easy_dives(4)};
    desk.launch(ShowChart{desk.pack});
    desk.click(308, 392);
    desk.wait(30);
    desk.click(308, 392);
    EXPECT_EQ(dive_in_play(desk).number, 3);
    std::filesystem::remove(list_saved_games(desk.folders).at(0));

    desk.launch(ShowChart{desk.pack});
    {
        VirtualPad const pad;
        desk.settle();
        desk.tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
                       SDL_CONTROLLER_BUTTON_A});
        desk.wait(4);
    }
    EXPECT_EQ(dive_in_play(desk).number, 2);
}

TEST(Chart, ShowsABrokenDivesErrorAndPlaysTheRest) {
    PackDesk desk{{easy_dive(), "#####\n#...#\n#####\n", easy_dive(1)}};
    desk.launch(ShowChart{desk.pack});
    Pixels const sound = Desk::pixels(under_picture);
    desk.tap({SDL_SCANCODE_DOWN});
    Pixels const broken = Desk::pixels(under_picture);
    EXPECT_FALSE(broken == sound);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_TRUE(Desk::pixels(under_picture) == broken);

    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(dive_in_play(desk).number, 3);
}

TEST(Chart, FollowsItsFolderAlsoWhenAllButOneDiveGo) {
    PackDesk desk{easy_dives(3)};
    desk.launch(ShowChart{.pack = desk.pack, .chosen = 2});
    desk.save("pack.toml", "[[dive]\n");
    desk.wait(16);
    desk.save("pack.toml", "name = \"Inlet\"\n[[dive]]\nmap = \"2.txt\"\n");
    desk.wait(16);
    desk.tap({SDL_SCANCODE_RETURN});
    DiveTerms const dive = dive_in_play(desk);
    EXPECT_EQ(dive.pack, "Inlet");
    EXPECT_EQ(dive.number, 1);
}

TEST(Chart, WatchesTheBestReplayOnceThereIsOne) {
    PackDesk desk{easy_dives(2)};
    desk.launch(ShowChart{desk.pack});
    Pixels const chart = Desk::pixels(panel_words);
    desk.tap({SDL_SCANCODE_H});
    EXPECT_TRUE(Desk::pixels(panel_words) == chart);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_H});
    Pixels const watched = Desk::pixels();
    desk.terminate();
    desk.launch(WatchReplay{last_game_file(desk.folders)});
    EXPECT_TRUE(Desk::pixels() == watched);
}

TEST(Chart, SkipsThroughALongPackAndKeepsLongNamesInTheirPlace) {
    auto const beside_the_names = [](std::string const& name) {
        std::string manifest = "name = \"" + name + "\"\nauthor = \"" + name + "\"\n";
        for (int i = 0; i < 200; ++i) manifest += "[[dive]]\nmap = \"1.txt\"\n";
        PackDesk desk{{"name: " + name + "\n" + easy_dive()}, manifest};
        desk.launch(ShowChart{desk.pack});
        Pixels const first = Desk::pixels(panel_words);
        desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT});
        Pixels const skipped = Desk::pixels(panel_words);
        EXPECT_FALSE(skipped == first);
        for (int step = 0; step < 10; ++step) desk.tap({SDL_SCANCODE_UP});
        EXPECT_TRUE(Desk::pixels(panel_words) == first);
        return std::pair{Desk::pixels({480, 0, 136, 80}), Desk::pixels({936, 0, 24, 540})};
    };
    EXPECT_TRUE(beside_the_names(std::string(34, 'W') + "{}%sặ") == beside_the_names("A"));
}

TEST(Packs, ListADroppedFolderFromThenOn) {
    Desk desk;
    desk.launch();
    desk.drop(desk.home.write("elsewhere/lent/1.txt", easy_dive()).parent_path());
    Pixels const dropped = Desk::pixels(name_and_stars);
    desk.terminate();

    desk.launch(ShowPacks{});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(Desk::pixels(name_and_stars) == dropped);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(dive_in_play(desk).pack, "lent");
}

TEST(Packs, RefuseADroppedZipThatIsNoneAndGoOn) {
    Desk desk;
    desk.launch();
    desk.drop(desk.home.write("torn.zip", "PK"));
    EXPECT_EQ(list_packs(desk.folders).size(), 1U);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(dive_in_play(desk).number, 1);
}

} // namespace
} // namespace ghostreef
