#include "ghostreef/game/hash.hpp"
#include "ghostreef/platform/controls.hpp"
#include "ghostreef/session/input_source.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/bottles/time_tables.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The submarine starts against a wall, so the time depends on when it sets off.
constexpr char const* sprint_map =
    "name: Sprint\nghosts: none\n###########\n#P........#\n###########\n";

class Racing : public testing::Test {
protected:
    Racing() { desk.keeps_layout = true; }

    [[nodiscard]] Timeline started_at(std::int64_t tick) const {
        Timeline game{dive};
        while (!game.run().is_over() && game.tick() < 1000)
            game.play(game.tick() < tick ? Input{} : Input{{}, {Direction::right}});
        return game;
    }

    [[nodiscard]] std::string bottle(Timeline const& game, std::string const& name = "Ana") const {
        return bottle_of(replay_of(game, {}), name, desk.folders);
    }

    /// From the dive's card to its result. Returns all that was shown on the way.
    std::string sprint_at(int tick) {
        desk.tap({SDL_SCANCODE_RETURN});
        desk.wait(tick);
        desk.tap({SDL_SCANCODE_RIGHT});
        std::string shown;
        for (int look = 0; look < 30; ++look) {
            desk.wait(12);
            shown += desk.words();
        }
        return shown;
    }

    [[nodiscard]] TimeTable table() const {
        return TimeTables{desk.folders, [](std::string const& fault) { ADD_FAILURE() << fault; }}
            .table(dive);
    }

    [[nodiscard]] std::set<Path> files() const {
        return {std::filesystem::recursive_directory_iterator{desk.folders.user}, {}};
    }

    PackDesk desk{{sprint_map}};
    GameSetup dive = setup_of(load_pack(desk.pack, desk.folders).dives.at(0));
};

TEST_F(Racing, ARetryRacesTheBestGameAndKeepsOnlyABetterOne) {
    desk.launch(PlayDive{desk.pack});
    EXPECT_THAT(sprint_at(200), Not(HasSubstr("Your best")));
    desk.launch(PlayDive{desk.pack});
    EXPECT_THAT(sprint_at(230), HasSubstr("0.50 s behind"));
    desk.launch(PlayDive{desk.pack});
    sprint_at(170);
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("0.50 s ahead"), HasSubstr("Your best")));
    ASSERT_EQ(table().entries.size(), 1U);
    EXPECT_EQ(table().entries[0].performance, performance_of(started_at(170).run()));
}

TEST_F(Racing, AnEchoIsDrawnButChangesNoHashAndStopsInAPause) {
    constexpr Rect water{0, 120, 960, 340};
    auto const seen = [&](Rival const& rival, int pause) {
        desk.launch(PlayDive{desk.pack, 0, {}, rival});
        desk.tap({SDL_SCANCODE_RETURN});
        desk.wait(160);
        desk.tap({SDL_SCANCODE_P});
        desk.wait(pause);
        desk.tap({SDL_SCANCODE_P});
        desk.wait(24);
        Pixels const pixels = Desk::pixels(water);
        Recording const recording = desk.saved_game().recording;
        std::filesystem::remove_all(desk.folders.user / "saved");
        return std::pair{pixels, recording};
    };
    Rival const ana{"Ana", std::make_shared<Echo const>(started_at(140))};
    auto const alone = seen({}, 0);
    auto const raced = seen(ana, 0);
    EXPECT_TRUE(raced.second == alone.second);
    EXPECT_FALSE(raced.first == alone.first);
    EXPECT_TRUE(seen(ana, 300) == raced);
}

TEST_F(Racing, APastedBottleIsRacedKeptAndAnswered) {
    desk.launch(ShowChart{desk.pack});
    desk.paste("Beat that!\n" + bottle(started_at(260)) + " :)");
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("From Ana"), HasSubstr("Dive 1"), HasSubstr("Won")));
    EXPECT_THAT(table().entries, IsEmpty());
    desk.tap({SDL_SCANCODE_RETURN});
    sprint_at(200);
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("1.00 s ahead"), HasSubstr("Ana")));
    EXPECT_THAT(desk.stars(), testing::ElementsAre(3));
    EXPECT_EQ(table().friends().size(), 1U);

    desk.tap({SDL_SCANCODE_C}, KMOD_LCTRL);
    desk.type("Ben");
    desk.tap({SDL_SCANCODE_RETURN});
    BottledGame const answer = open_bottled_game(Controls::clipboard(), desk.folders);
    EXPECT_EQ(answer.name, "Ben");
    EXPECT_EQ(performance_of(answer.timeline.run()), performance_of(started_at(200).run()));
    EXPECT_EQ(hash_of(answer.timeline.run().state()),
              load_replay(last_game_file(desk.folders)).recording.last_hash);
    std::string const result = desk.words();
    EXPECT_THAT(result, HasSubstr("1.00 s ahead"));
    EXPECT_EQ(result.find("s ahead"), result.rfind("s ahead"));

    desk.paste(bottle(started_at(100), "Cai"));
    EXPECT_THAT(desk.words(), HasSubstr("From Cai"));
}

TEST_F(Racing, ABottledPuzzleIsNoTrialOfTheEditor) {
    desk.launch();
    desk.paste(bottle_of(load_puzzle(desk.home.write("mine.txt", "#####\n#P E#\n#####\n")).map,
                         desk.folders));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Undo"), Not(HasSubstr("editor"))));
}

TEST_F(Racing, AKeptBottleIsSelectedInItsTable) {
    desk.launch(PlayDive{desk.pack});
    sprint_at(200);
    desk.launch();
    desk.paste(bottle(started_at(260)));
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Echoes"), HasSubstr("Your best")));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr("Remove it"));
}

TEST_F(Racing, ADiveThatIsInNoPackHereIsRacedFromItsBottleAndFoundAgain) {
    Path const file = desk.home.write("ana.bottle", bottle(started_at(260)));
    std::filesystem::remove_all(desk.pack);
    desk.launch();
    desk.drop(file);
    EXPECT_THAT(desk.words(), HasSubstr("None of your dives"));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(sprint_at(200), HasSubstr("1.00 s ahead"));
    desk.launch(Page::bottles);
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Sprint"), HasSubstr("Your best"), HasSubstr("Ana")));
}

TEST_F(Racing, ABottleThatIsUnsoundOrOfAnotherVersionStoresNothing) {
    std::string const line = bottle(started_at(200));
    desk.save("1.txt", std::string{sprint_map} + "###########\n");
    desk.save("pack.toml", "[[dive]]\nmap = '1.txt'\nwas = ['" + dive_id(dive) + "']\n");
    desk.launch();
    std::set<Path> const before = files();
    for (auto const& [text, cause] :
         {std::pair{line.substr(0, 90), "is cut"}, {"Hello", "no bottle"}, {line, "only be"}}) {
        desk.paste(text);
        EXPECT_THAT(desk.words(), AllOf(HasSubstr(cause), Not(HasSubstr("Keep"))));
        desk.tap({SDL_SCANCODE_ESCAPE});
    }
    EXPECT_EQ(files(), before);
}

TEST_F(Racing, BeatingTheMakerEarnsAMedalButAnEqualTimeDoesNot) {
    desk.save(echo_file_of(dive_id(dive)), bottle(started_at(200)));
    desk.launch(PlayDive{desk.pack});
    EXPECT_THAT(sprint_at(200), Not(HasSubstr("You beat the maker")));
    desk.launch(PlayDive{desk.pack});
    EXPECT_THAT(sprint_at(199), HasSubstr("You beat the maker"));
}

TEST_F(Racing, TheChartOffersThePilotOrNoEcho) {
    desk.launch(ShowChart{desk.pack});
    desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN});
    desk.wait(200);
    EXPECT_THAT(sprint_at(200), AllOf(HasSubstr("The pilot"), HasSubstr("behind")));
    desk.launch(ShowChart{desk.pack, {}, 0});
    desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(sprint_at(230), Not(HasSubstr("behind")));
}

TEST_F(Racing, AnExportedPackHasTheMakersBestAndThePilotsPar) {
    desk.launch(PlayDive{desk.pack});
    sprint_at(200);
    desk.launch(EditPack{desk.pack});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
              SDL_SCANCODE_RETURN});
    desk.wait(400);
    desk.launch(EditPack{desk.pack});
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    PackDive const sent =
        load_pack(desk.folders.user / "exports" / "cove.zip", desk.folders).dives.at(0);
    EXPECT_EQ(sent.entry.par_seconds, 5);
    EXPECT_EQ(performance_of(open_bottled_game(sent.echo, desk.folders).timeline.run()),
              performance_of(started_at(200).run()));
}

TEST_F(Racing, ADaysDescentIsKeptInThatDaysTable) {
    dive = daily_descent(today_in_utc(), descent_rules());
    Timeline game{dive};
    PilotInput pilot{PilotName::votes, 1};
    while (game.tick() < 900) game.play(pilot.take_input(game.run()));
    desk.launch();
    desk.paste(bottle(game));
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.launch(ShowDailies{});
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Ana"), HasSubstr("points")));
}

TEST_F(Racing, AMapFromTheEditorIsKeptAmongAFriendsMaps) {
    desk.launch(EditMap{desk.pack / "1.txt"});
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    std::string const line = Controls::clipboard();
    desk.launch();
    desk.paste(line);
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(maze_from(contents_of(desk.folders.user / "maps" / "sprint.txt")).map.cells ==
                maze_from(sprint_map).map.cells);
}

TEST_F(Racing, AScoreAndAReplayAreCopiedAndALongBottleIsOfferedAsAFile) {
    desk.dive({setup_for(maze_from(deadly_map))});
    desk.wait(ticks_to_lose);
    desk.type("Cy");
    desk.tap({SDL_SCANCODE_RETURN});
    for (Request const& screen :
         {Request{ShowScores{}}, Request{WatchReplay{last_game_file(desk.folders)}}}) {
        Controls::set_clipboard("");
        desk.launch(screen);
        desk.tap({SDL_SCANCODE_C}, KMOD_LCTRL);
        BottledGame const game = open_bottled_game(Controls::clipboard(), desk.folders);
        EXPECT_EQ(game.name, "Cy");
        EXPECT_EQ(game.timeline.run().state().score, desk.scores().at(0).points);
    }
    desk.launch(WatchReplay{checkout().shipped / "tests/store/samples/descent-6.replay"});
    desk.wait(400);
    desk.tap({SDL_SCANCODE_C}, KMOD_LCTRL);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(contents_of(desk.folders.user / "exports" / "descent.bottle"),
              Controls::clipboard() + '\n');
}

TEST_F(Racing, AClipIsSavedFromTheResultAndNotIfItIsStopped) {
    Path const clip = desk.folders.user / "clips" / "sprint.gif";
    desk.launch(PlayDive{desk.pack});
    sprint_at(130);
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    desk.wait(1);
    EXPECT_THAT(desk.words(), HasSubstr("Making the clip"));
    desk.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_FALSE(exists(clip));
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    for (int frame = 0; frame < 1000 && !exists(clip); ++frame) desk.wait(1);
    EXPECT_THAT(contents_of(clip), testing::StartsWith("GIF89a"));
    EXPECT_THAT(desk.words(), HasSubstr("Ready to send"));
}

} // namespace
} // namespace ghostreef
