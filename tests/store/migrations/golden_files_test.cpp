#include "ghostreef/game/hash.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/session/game_log.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "session/dot_hunter.hpp"
#include "user_folder.hpp"

// These files and values stand for those on people's disks. If one fails, mend the code: see
// docs/internals/formats.md.

namespace ghostreef {
namespace {

TEST(GoldenReplays, PlayOutAsTheyWereRecorded) {
    struct Golden {
        char const* file;
        std::int64_t score;
        std::int64_t ticks;
        char const* hash;
    };
    for (auto const [file, score, ticks, hash] :
         std::vector<Golden>{{"six.replay", 16'040, 7480, "c59fabbee25aa6d2"},
                             {"options.replay", 37'420, 14'000, "e92da1e8e664241c"},
                             {"tour.replay", 9930, 9000, "3ca4b21795daef9b"},
                             {"endless.replay", 8680, 9000, "27723ea47305c932"},
                             {"eight-2.replay", 14'030, 6000, "98c67526b118a7c8"},
                             {"endless-2.replay", 9940, 9000, "2e5c0808954c3386"},
                             {"dive-3.replay", 1370, 464, "669fc96588be2dec"},
                             {"daily-3.replay", 1110, 1500, "d619d2aaac150677"},
                             {"crew-4.replay", 33'950, 8040, "7b6d572616bb733c"},
                             {"hunt-4.replay", 4530, 15'763, "00c7d3f17e04b9f9"},
                             {"bot-error-4.replay", 170, 624, "c4785ada147d5996"},
                             {"junctions-5.replay", 450, 1455, "edbc84a946e7f5bf"},
                             {"exit-6.replay", 4880, 2400, "8daa05733bda5005"},
                             {"descent-6.replay", 228'220, 19'765, "690281ff9bcdcf2b"},
                             {"orders-7.replay", 4810, 3000, "7c710e87a537b48b"},
                             {"shoal-7.replay", 10'520, 9000, "e1712bf848c2b81b"},
                             // Its map said `goal: survive 60s`, which release 2 ignored.
                             {"bad-goal-3.replay", 2460, 1484, "0ad2b7cc4a5d56fc"},
                             {"unwinnable-3.replay", 3210, 2498, "c6692eac265c50d1"}}) {
        SCOPED_TRACE(file);
        State const end = play_through(load_replay(sample_file(file)), file).run().state();
        EXPECT_EQ(end.score, score);
        EXPECT_EQ(end.tick, ticks);
        EXPECT_EQ(hash_of(end), hash);
    }
}

TEST(GoldenReplays, OfDivesKeepTheirTerms) {
    Replay const dive = load_replay(sample_file("dive-3.replay"));
    EXPECT_EQ(*dive.setup.dive(), (DiveTerms{4, 70, "Cold Water", 1}));
    EXPECT_EQ(dive.ending, Ending::won);
    EXPECT_EQ(dive_id(dive.setup), "1ae5625b0bc959b2");
    EXPECT_EQ(table_for(load_replay(sample_file("daily-3.replay")).setup).key.course,
              "daily-2027-01-31");
}

TEST(GoldenReplays, OfACrewKeepTheirRescuesAndTheirTables) {
    Replay const crew = load_replay(sample_file("crew-4.replay"));
    EXPECT_EQ(GameLog{play_through(crew, "crew")}.rescues(), 2);
    EXPECT_EQ(table_for(crew.setup).key.course, "crew-14232e05352815a9");

    GameSetup dive = load_replay(sample_file("dive-3.replay")).setup;
    dive.set_seating(Seating::crew);
    EXPECT_EQ(dive_id(dive), "ee95fcaf96a59c03");
}

TEST(GoldenReplays, OfAHuntKeepBothHalves) {
    Replay const hunt = load_replay(sample_file("hunt-4.replay"));
    EXPECT_EQ(hunt_scores(play_through(hunt, "hunt").run().state()),
              (std::array<std::int64_t, most_seats>{33'580, 4530}));
    EXPECT_EQ(table_for(hunt.setup).key.course, "hunt-14232e05352815a9");
}

TEST(GoldenReplays, OfABotKeepItsError) {
    EXPECT_EQ(load_replay(sample_file("bot-error-4.replay")).ending, Ending::bot_error);
}

TEST(GoldenReplays, OfAGhostTeamKeepTheirNamesAndSeeds) {
    Replay const game = load_replay(sample_file("orders-7.replay"));
    EXPECT_EQ(game.notes.diver, "votes");
    EXPECT_EQ(game.notes.ghost_team, "python3 net.py");
    EXPECT_EQ(game.recording.reseeds.size(), 8U);
}

TEST(GoldenReplays, KeepTheirAidsWhenSavedAgain) {
    Replay const game = load_replay(sample_file("junctions-5.replay"));
    EXPECT_EQ(game.notes,
              (GameNotes{.id = "d915f9e520c254e5", .speed = 90, .junction_assist = true}));
    EXPECT_EQ(parse_replay(write_replay(game), "saved").notes, game.notes);
    EXPECT_FALSE(load_replay(sample_file("six.replay")).notes.junction_assist);
}

TEST(GoldenReplays, AContinuedGameStaysOnItsLogic) {
    Replay const old = load_replay(sample_file("endless.replay"));
    Timeline timeline = play_through(old, "old");
    DotHunter hunter;
    while (timeline.run().state().level == old.level) {
        Input input = hunter.next_input(timeline.run().state(), timeline.run().level());
        input.invincible = true;
        timeline.play(input);
    }
    EXPECT_EQ(timeline.run().level().maze().width(), 28) << "a tall maze, and not a reef";

    Replay const saved = parse_replay(write_replay(replay_of(timeline, old.notes)), "saved");
    EXPECT_EQ(saved.setup.logic, 1);
    EXPECT_EQ(table_for(saved.setup).key,
              (TableKey{"endless", old.setup.rules.fingerprint, old.setup.level}));
    EXPECT_EQ(play_through(saved, "saved").run().state(), timeline.run().state());
}

using OldScores = UserFolder;

TEST_F(OldScores, GetTheModeThatTodaysTablesStore) {
    std::vector<ScoreTable> expected;
    std::string tables;
    for (char const* const file :
         {"six.replay", "tour.replay", "endless.replay", "endless-2.replay", "daily-3.replay",
          "crew-4.replay", "hunt-4.replay"}) {
        ScoreTable const& table =
            expected.emplace_back(table_for(load_replay(sample_file(file)).setup));
        tables += fmt::format(
            R"({}{{"course": "{}", "course_name": "{}", "rules": "{}", "rules_name": "", "level": {}, "scores": []}})",
            tables.empty() ? "" : ",", table.key.course, table.course_name, table.key.rules,
            table.key.level);
    }
    root.write("scores.json", R"({"version": 1, "tables": [)" + tables + "]}");
    ScoreBook const book{folders, [](std::string const& complaint) { FAIL() << complaint; }};
    for (ScoreTable const& table : expected) {
        ScoreTable const& read = book.tables().at(table.key);
        EXPECT_EQ(std::tie(read.mode, read.subject, read.seating),
                  std::tie(table.mode, table.subject, table.seating));
    }
}

std::string fingerprint_of_sample(char const* file) {
    return parse_rules(contents_of(sample_file(file)), file).fingerprint;
}

TEST(GoldenSignatures, OfRulesInFormatOne) {
    EXPECT_EQ(fingerprint_of_sample("six-1.toml"), "4d1c4a3c3510683d");
    EXPECT_EQ(fingerprint_of_sample("gentle-1.toml"), "e9528fdf494fb46e");
    EXPECT_EQ(fingerprint_of_sample("abyss-1.toml"), "558e78214f89e736");
    EXPECT_EQ(fingerprint_of_sample("options.toml"), "94ef5cb869c8c098");
}

TEST(GoldenSignatures, OfACastThatOnlyFormatTwoCanHold) {
    EXPECT_EQ(fingerprint_of_sample("eight-2.toml"), "72b10a6b4a6c2f1c");
}

TEST(GoldenSignatures, OfMaps) {
    EXPECT_EQ(map_id(maze_from("ghosts: puffer shark squid shrimp crab eel\nP.G").map),
              "c134bb11cc5858d9");
    EXPECT_EQ(map_id(lagoon_maze().map), "40657a35aa8151c1");
    EXPECT_EQ(map_id(maze_from("ghosts: friendy blinky greendy clyde inky pinky\nP.G").map),
              "c134bb11cc5858d9");
    EXPECT_EQ(map_id(maze_from("ghosts: none\nfuse: 4\n#P.E#").map), "4f7dbf68a851b768");
}

} // namespace
} // namespace ghostreef
