#include "ghostreef/session/game_log.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Rect card_area{200, 150, 560, 260};
constexpr Rect star_row{120, 190, 430, 84};

constexpr std::string_view current_map = "#######\n#.<<P.#\n#.###.#\n#..G..#\n#######\n";

std::string one_dive(std::string const& terms) {
    return "[[dive]]\nmap = \"1.txt\"\n" + terms + "\n";
}

TEST(Dive, WaitsBehindItsCardAndChangesNoHash) {
    PackDesk desk{{"note: Mind the shark\n" + easy_dive()}};
    desk.launch(PlayDive{desk.pack});
    desk.wait(1200);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(30);
    Replay const game = desk.saved_game();
    Timeline idle{game.setup};
    while (idle.tick() < 30) idle.play({});
    EXPECT_TRUE(game.recording == idle.recording());
}

TEST(Dive, HasACardForANewGhostOrTileOnlyTheFirstTime) {
    PackDesk desk{{std::string{current_map}}};
    std::vector<Pixels> cards;
    for (int launch = 0; launch < 3; ++launch) {
        desk.launch(PlayDive{desk.pack});
        cards.push_back(Desk::pixels(card_area));
        desk.tap({SDL_SCANCODE_RETURN});
        desk.terminate();
    }
    EXPECT_FALSE(cards[0] == cards[1]);
    EXPECT_TRUE(cards[1] == cards[2]);
    EXPECT_TRUE(desk.progress().has_seen("tile:current"));
    EXPECT_TRUE(desk.progress().has_seen("ghost:shark"));
    EXPECT_FALSE(desk.progress().has_seen("tile:whirlpool"));
}

TEST(Dive, TurnsThePagesOfALongCard) {
    PackDesk desk{{"goal: survive 9\nair: 20\nlight: 4\n" + std::string{current_map}}};
    desk.launch(PlayDive{desk.pack});
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(50);
    EXPECT_FALSE(desk.progress().has_seen("darkness"));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(8);
    EXPECT_EQ(desk.saved_game().recording.ticks, 8);
    for (char const* const card : {"goal:survive", "air", "darkness"})
        EXPECT_TRUE(desk.progress().has_seen(card)) << card;
}

TEST(PlainMap, ShowsItsNoteAndGoesOnByItself) {
    std::set<Pixels> cards;
    for (std::string const keys : {"", "note: Left\n", "note: Right\n", "goal: survive 9\n"}) {
        Desk desk;
        desk.launch(PlayGame{setup_for(maze_from(keys + easy_dive()))});
        cards.insert(Desk::pixels(card_area));
        desk.wait(660);
        EXPECT_GT(desk.saved_game().recording.ticks, 0);
    }
    EXPECT_EQ(cards.size(), 4U);
}

TEST(Dive, EarnsItsStarsAndNoHighScoreAndLeadsToTheNext) {
    PackDesk desk{{easy_dive(), easy_dive(1)},
                  one_dive("par_seconds = 1") + "[[dive]]\nmap = \"2.txt\"\npar_seconds = 9\n"};
    desk.launch(PlayDive{desk.pack});
    for (int dive = 0; dive < 2; ++dive) {
        desk.set_off();
        desk.wait(ticks_to_win);
        desk.tap({SDL_SCANCODE_RETURN});
    }
    desk.terminate();
    EXPECT_THAT(desk.stars(), ElementsAre(2, 3));
    EXPECT_THAT(desk.scores(), IsEmpty());
    EXPECT_THAT(list_saved_games(desk.folders), IsEmpty());
}

TEST(Dive, KeepsItsStarsFromTheTickOfTheWin) {
    PackDesk desk{{easy_dive()}};
    Timeline idle{load_pack(desk.pack, desk.folders).dives.at(0).setup.value_or(GameSetup{})};
    while (!idle.run().is_won()) idle.play({});
    desk.launch(PlayDive{desk.pack});
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(static_cast<int>(idle.tick()));
    EXPECT_THAT(desk.stars(), ElementsAre(3));
    desk.terminate();
    EXPECT_THAT(list_saved_games(desk.folders), IsEmpty());
}

TEST(Dive, ShowsItsStarsArrivingOneByOne) {
    PackDesk desk{{easy_dive()}};
    Timeline idle{load_pack(desk.pack, desk.folders).dives.at(0).setup.value_or(GameSetup{})};
    while (!idle.run().is_over()) idle.play({});
    desk.launch(PlayDive{desk.pack});
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(static_cast<int>(idle.tick()) + 4);
    auto const star = [](int index) {
        return Desk::pixels({star_row.x + 50 + 140 * index, star_row.y + 20, 50, 50});
    };
    std::vector const empty{star(0), star(1), star(2)};
    for (int arrived = 0; arrived < 3; ++arrived) {
        desk.wait(28);
        for (int index = 0; index < 3; ++index)
            EXPECT_EQ(star(index) != empty[index], index <= arrived) << arrived << index;
    }
}

TEST(Dive, EarnsNoStarForAPilotInPracticeOrWithTheMinds) {
    PackDesk desk{{easy_dive()}};
    auto const is_won = [&] {
        return load_replay(last_game_file(desk.folders)).ending == Ending::won;
    };
    desk.launch(PlayDive{desk.pack, 0, {.pilot = PilotName::votes, .practice = true}});
    desk.wait(ticks_to_win);
    EXPECT_TRUE(is_won()) << "no card holds a pilot up";
    EXPECT_FALSE(desk.progress().has_seen("ghost:shark"));
    desk.terminate();

    desk.launch(PlayDive{desk.pack, 0, {.pilot = PilotName::votes}});
    desk.wait(ticks_to_win);
    desk.terminate();

    for (bool const practice : {true, false}) {
        std::filesystem::remove(last_game_file(desk.folders));
        desk.launch(PlayDive{desk.pack, 0, {.practice = practice}});
        desk.set_off();
        if (!practice) desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
        desk.wait(ticks_to_win);
        EXPECT_TRUE(is_won());
        desk.terminate();
    }
    EXPECT_THAT(desk.stars(), ElementsAre(0));
}

TEST(Dive, IsRetriedWithOneKeyInPlayInThePauseAndAfterAWinOrALoss) {
    struct Moment {
        std::string map;
        int ticks;
        bool pauses = false;
    };
    for (Moment const& moment :
         {Moment{easy_dive(), 50}, Moment{easy_dive(), 50, true}, Moment{easy_dive(), ticks_to_win},
          Moment{std::string{deadly_map}, ticks_to_lose}}) {
        PackDesk desk{{moment.map}, one_dive("lives = 1")};
        desk.launch(PlayDive{desk.pack});
        desk.set_off();
        desk.wait(moment.ticks);
        if (moment.pauses) desk.tap({SDL_SCANCODE_P});
        desk.tap({SDL_SCANCODE_R});
        desk.wait(8);
        EXPECT_EQ(desk.saved_game().recording.ticks, 8);
    }
}

TEST(Dive, IsRetriedWithOneButtonOfAPad) {
    PackDesk desk{{easy_dive()}};
    desk.launch(PlayDive{desk.pack});
    VirtualPad const pad;
    desk.set_off();
    desk.wait(50);
    desk.tap(pad, {SDL_CONTROLLER_BUTTON_Y});
    desk.wait(8);
    desk.tap({SDL_SCANCODE_H});
    desk.wait(8);
    EXPECT_EQ(desk.saved_game().recording.ticks, 16);
}

TEST(Dive, TellsRunningOutOfAirFromBeingCaught) {
    constexpr Rect title{650, 160, 250, 42};
    auto const end_of = [&](std::string const& keys) {
        PackDesk desk{{keys + "####################\n#G.............P...#\n####################\n"},
                      one_dive("lives = 1")};
        desk.launch(PlayDive{desk.pack});
        desk.set_off();
        desk.wait(ticks_to_lose);
        EXPECT_EQ(load_replay(last_game_file(desk.folders)).ending, Ending::game_over);
        return Desk::pixels(title);
    };
    Pixels const caught = end_of("");
    EXPECT_TRUE(end_of("air: 99\n") == caught);
    EXPECT_FALSE(end_of("air: 3\nghosts: none\n") == caught);
}

TEST(Dive, IsContinuedToItsStarsAndItsNextDive) {
    PackDesk desk{{easy_dive(), easy_dive(1)}};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(50);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN});
    for (int dive = 0; dive < 2; ++dive) {
        desk.set_off();
        desk.wait(ticks_to_win);
        desk.tap({SDL_SCANCODE_RETURN});
    }
    EXPECT_THAT(desk.stars(), ElementsAre(3, 3));
}

TEST(Dive, IsContinuedAlsoWhenItsPackIsGone) {
    PackDesk desk{{easy_dive()}};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(50);
    GameSetup const setup = desk.saved_game().setup;
    std::filesystem::remove_all(desk.pack);
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    desk.tap({SDL_SCANCODE_RETURN}); // It says that the pack is not listed.
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(ticks_to_win);
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(desk.is_running()) << "it left for the title screen";
    EXPECT_EQ(desk.progress().stars(setup).count(), 3);
}

TEST(Dive, CanBeLeftAfterItsPackHasGone) {
    PackDesk desk{{easy_dive()}};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(ticks_to_win);
    std::filesystem::remove_all(desk.pack);
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(desk.is_running()) << "it left for the title screen";
}

TEST(Dive, IsSavedWhenTheAirCostsAHull) {
    PackDesk desk{{"air: 1\nghosts: none\n######\n#P...#\n######\n"}};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(200);
    Timeline const saved = play_through(load_replay(list_saved_games(desk.folders).at(0)), "saved");
    EXPECT_THAT(GameLog{saved}.losses(),
                ElementsAre(testing::Field(&GameLog::Loss::role, std::nullopt)));
}

TEST(Dive, ThatIsGivenUpLeavesNothingToContinue) {
    PackDesk desk{{easy_dive()}};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(50);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(list_saved_games(desk.folders), IsEmpty());
    desk.tap({SDL_SCANCODE_RETURN});
    desk.set_off();
    desk.wait(8);
    EXPECT_EQ(desk.saved_game().recording.ticks, 8);
}

TEST(Dive, StartsAgainWhenItsMapOrItsTermsAreSavedAndForNothingElse) {
    PackDesk desk{{easy_dive(), easy_dive(1)}, one_dive("")};
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    auto const after_saving = [&](std::string const& file, std::string const& text) {
        desk.save(file, text);
        desk.wait(16);
        desk.tap({SDL_SCANCODE_LEFT});
    };
    after_saving("1.txt", easy_dive(2));
    after_saving("pack.toml", one_dive("lives = 7"));
    desk.wait(20);
    after_saving("1.txt", "#####\n#...#\n#####\n");
    after_saving("1.txt", easy_dive(2));
    after_saving("pack.toml", "[[dive]]\nmap = \"2.txt\"\n" + one_dive("lives = 7"));
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.setup.maze(1).width(), 13);
    EXPECT_EQ(last_state(game).lives, 7);
    EXPECT_GE(game.recording.ticks, 68);
}

TEST(Ending, FollowsTheLastDiveWithThePacksWordsAndCanBeSeenAgain) {
    constexpr Rect sky{60, 110, 840, 130};
    auto const ending_with = [&](std::string const& words) {
        PackDesk desk{{easy_dive()}, "ending = \"" + words + "\"\n" + one_dive("")};
        desk.launch(PlayDive{desk.pack});
        desk.set_off();
        desk.wait(ticks_to_win);
        std::vector<Pixels> seen;
        for (int time = 0; time < 2; ++time) {
            desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
            desk.wait(40);
            seen.push_back(Desk::pixels(sky));
            desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN});
        }
        EXPECT_TRUE(seen[0] == seen[1]);
        return seen[0];
    };
    EXPECT_FALSE(ending_with("Home") == ending_with("Away"));
}

} // namespace
} // namespace ghostreef
