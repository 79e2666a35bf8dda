#include "ghostreef/store/profile/scores.hpp"

#include "child_process.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "user_folder.hpp"

#include <future>
#include <set>

namespace ghostreef {
namespace {

class HighScores : public UserFolder {
protected:
    ScoreBook open() { return {folders, complain}; }
    std::vector<std::int64_t> points_on_disk(TableKey const& key = any_table().key) {
        ScoreBook const book = open();
        std::vector<std::int64_t> points;
        for (Score const& score : book.tables().at(key).scores) points.push_back(score.points);
        return points;
    }
};

TEST_F(HighScores, KeepTheBestTenAndOnlyTheirReplays) {
    ScoreBook book = open();
    auto const replay = [&](int game) {
        return high_score_replay_file(folders, score_of_game(game, 0).game);
    };
    root.write(last_game_file(folders), "last");
    root.write(replay(99), "of another table");
    book.enter(any_table(2), score_of_game(99, 1));
    for (int game = 0; game < 12; ++game) {
        root.write(replay(game), "replay");
        EXPECT_TRUE(book.enter(any_table(), score_of_game(game, game * 5 % 12)));
    }
    EXPECT_THAT(points_on_disk(), testing::ElementsAre(11, 10, 9, 8, 7, 6, 5, 4, 3, 2));
    for (int game = 0; game < 12; ++game) EXPECT_EQ(exists(replay(game)), game * 5 % 12 >= 2);
    EXPECT_TRUE(exists(replay(99)) && exists(last_game_file(folders)));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(HighScores, OfEqualScoresTheEarlierStaysAheadEvenWhenRenamed) {
    ScoreBook book = open();
    for (int game = 1; game <= 11; ++game) book.enter(any_table(), score_of_game(game, 50));
    Score renamed = score_of_game(2, 50);
    renamed.name = "Ada";
    book.enter(any_table(), renamed);
    EXPECT_EQ(open().tables().at(any_table().key).scores[1], renamed);
    EXPECT_EQ(book.rank(any_table().key, score_of_game(10, 0).game), 10);
    EXPECT_EQ(book.rank(any_table().key, score_of_game(11, 0).game), std::nullopt);
}

TEST_F(HighScores, HaveATableForEachGridSettingRuleSetLevelAndMode) {
    std::string const grid = "#####\n#P.G#\n#####\n";
    auto const key = [](std::string const& map, char const* rules = "plain", int level = 1) {
        return table_for(setup_for(maze_from(map), rules, level)).key;
    };
    RuleSet const six = test_rules("plain");
    auto const tour = tour_of(std::vector{maze_from(grid)});
    std::set const keys{key(grid),
                        key(replaced(grid, ".", "o")),
                        key("ghosts: crab\n" + grid),
                        key("ghosts: none\n" + grid),
                        key("no-up: 2,1\n" + grid),
                        key(grid, "quirky"),
                        key(grid, "plain", 2),
                        table_for({tour, six}).key,
                        table_for({new_mode(endless_kind), six}).key};
    EXPECT_EQ(keys.size(), 9);
    EXPECT_EQ(key("name: New\ncolor: #ff0000\n// note\n" + replaced(grid, "#", "%")), key(grid));
}

TEST_F(HighScores, TheBestOnAMapIsThatOfAnyOfItsTables) {
    ScoreBook book = open();
    book.enter(table_for(setup_for(lagoon_maze())), score_of_game(1, 10));
    book.enter(table_for(setup_for(lagoon_maze(), "quirky", 3)), score_of_game(2, 30));
    book.enter(any_table(), score_of_game(3, 50));
    EXPECT_EQ(book.best_on(lagoon_maze().map), 30);
}

TEST_F(HighScores, OfTheFirstReleaseOpenWhole) {
    root.write("scores.json", contents_of(sample_file("scores.json")));
    ScoreBook const book = open();
    EXPECT_THAT(
        book.tables().at({"3a0e72e213b09862", "eff3ea960419dd1c", 1}).scores,
        testing::ElementsAre(Score{"00000000000000a1", "Zoë", 12340, 3, 100, "2026-12-24"},
                             Score{"00000000000000a2", "Nguyễn", 560, 1, 50, "2026-12-25"}));
    EXPECT_EQ(book.best({"endless", "6836fa8e37003ac0", 5}), 7000);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(HighScores, KeepTheMarksOfTheirAids) {
    root.write("scores.json", contents_of(sample_file("scores-assisted.json")));
    open().enter(any_table(), score_of_game(1, 10));
    ScoreBook const book = open();
    EXPECT_THAT(
        book.tables().at({"b55365dd8066a1a8", "4d1c4a3c3510683d", 1}).scores,
        testing::ElementsAre(Score{"d915f9e520c254e5", "Player", 450, 1, 90, "2026-12-30", true}));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(HighScores, AStoredFileThatNamesItsModesOpensWhole) {
    root.write("scores.json", contents_of(sample_file("scores-modes.json")));
    ScoreBook const book = open();
    std::vector<std::string> tables;
    for (auto const& [key, table] : book.tables())
        tables.push_back(fmt::format("{} {} {} {}", name_of(table.seating), table.mode,
                                     table.subject, table.best()));
    EXPECT_THAT(tables,
                testing::ElementsAre("crew single Reef 33950", "alone daily 2027-01-31 1110",
                                     "hunt single Reef 4530", "alone tour 8 9930"));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(HighScores, EachDamagedFileIsSetAsideUnderANameOfItsOwn) {
    std::string const good = contents_of(sample_file("scores.json"));
    std::string const modes = contents_of(sample_file("scores-modes.json"));
    std::vector<std::string> const damaged{"",
                                           good.substr(0, 200),
                                           "[]",
                                           replaced(good, "12340", "-1"),
                                           replaced(good, "00000000000000a1", "../scores"),
                                           replaced(modes, "\"hunt\"", "\"duel\""),
                                           std::string(5000, '[')};
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        complaints.clear();
        root.write("scores.json", damaged[i]);
        EXPECT_TRUE(open().enter(any_table(), score_of_game(1, 10)));
        EXPECT_THAT(complaints, one_complaint_of("set aside"));
        EXPECT_EQ(
            stored(i == 0 ? "scores.json.damaged" : fmt::format("scores.json-{}.damaged", i + 1)),
            damaged[i]);
        EXPECT_THAT(points_on_disk(), testing::ElementsAre(10));
    }
}

TEST_F(HighScores, OfANewerVersionAreLeftAloneAndNewOnesStillShow) {
    std::string const newer = R"({"version": 2, "boards": {}})";
    root.write("scores.json", newer);
    ScoreBook book = open();
    EXPECT_THAT(complaints, one_complaint_of("newer"));
    EXPECT_FALSE(book.enter(any_table(), score_of_game(1, 10)));
    book.refresh();
    EXPECT_EQ(book.best(any_table().key), 10);
    EXPECT_EQ(stored("scores.json"), newer);
}

TEST_F(HighScores, TwoWindowsLoseNoneOfEachOthers) {
    ScoreBook first = open();
    ScoreBook second = open();
    first.enter(any_table(), score_of_game(1, 10));
    second.enter(any_table(), score_of_game(2, 30));
    first.enter(any_table(), score_of_game(3, 20));
    EXPECT_THAT(points_on_disk(), testing::ElementsAre(30, 20, 10));
    second.refresh();
    EXPECT_EQ(second.rank(any_table().key, score_of_game(3, 0).game), 2);
}

TEST_F(HighScores, TwoProcessesLoseNoneOfEachOthers) {
    constexpr int tables = 15;
    auto const player = [&](int points) {
        return [&, points] {
            ScoreBook book = open();
            for (int level = 1; level <= tables; ++level)
                book.enter(any_table(level), score_of_game(100 * points + level, points));
            return complaints.empty();
        };
    };
#ifdef _WIN32 // It has no `fork`, but its locks part threads just as they part processes.
    std::future<bool> other = std::async(std::launch::async, player(1));
    EXPECT_TRUE(player(2)() && other.get());
#else
    for (pid_t const child : {start_child(player(1)), start_child(player(2))})
        EXPECT_EQ(wait_for_child(child), 0);
#endif
    for (int level = 1; level <= tables; ++level)
        EXPECT_THAT(points_on_disk(any_table(level).key), testing::ElementsAre(2, 1));
}

TEST_F(HighScores, ThatCouldNotBeSavedGoWithTheNextAndEachOutageIsReported) {
    ScoreBook book = open();
    Path const lock = folders.user / "scores.json.lock";
    for (int const game : {1, 3}) {
        complaints.clear();
        remove(lock);
        create_directory(lock);
        EXPECT_FALSE(book.enter(any_table(), score_of_game(game, game)));
        EXPECT_THAT(complaints, one_complaint_of("not saved"));
        remove(lock);
        EXPECT_TRUE(book.enter(any_table(), score_of_game(game + 1, game + 1)));
    }
    EXPECT_THAT(points_on_disk(), testing::ElementsAre(4, 3, 2, 1));
}

TEST_F(HighScores, AreSavedAfterTheFolderWasDeleted) {
    ScoreBook book = open();
    remove_all(folders.user);
    EXPECT_TRUE(book.enter(any_table(), score_of_game(1, 10)));
}

TEST_F(HighScores, StillShowWithoutAUserFolder) {
    ScoreBook book{checkout(), complain};
    EXPECT_FALSE(book.enter(any_table(), score_of_game(1, 10)));
    EXPECT_EQ(book.best(any_table().key), 10);
    EXPECT_THAT(complaints, one_complaint_of("not saved"));
}

using SolvedPuzzles = UserFolder;

TEST_F(SolvedPuzzles, KeepTheFewestStepsOfTwoWindowsForEachGridAndFuse) {
    Map other = tiny_puzzle();
    other.fuse = 9;
    PuzzleProgress first{folders, complain};
    PuzzleProgress second{folders, complain};
    first.record(tiny_puzzle(), 2);
    EXPECT_EQ(first.best(other), std::nullopt);
    first.record(other, 8);
    second.record(tiny_puzzle(), 4);
    PuzzleProgress const later{folders, complain};
    EXPECT_EQ(later.best(tiny_puzzle()), 2);
    EXPECT_EQ(later.best(other), 8);
}

TEST_F(SolvedPuzzles, OfTheFirstReleaseOpenWhole) {
    root.write("puzzles.json", contents_of(sample_file("puzzles.json")));
    EXPECT_EQ(PuzzleProgress(folders, complain).best(tiny_puzzle()), 4);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(SolvedPuzzles, AreSetAsideIfDamagedAndLeftAloneIfNewer) {
    root.write("puzzles.json", "{");
    PuzzleProgress{folders, complain}.record(tiny_puzzle(), 2);
    EXPECT_EQ(stored("puzzles.json.damaged"), "{");
    root.write("puzzles.json", R"({"version": 2})");
    PuzzleProgress{folders, complain}.record(tiny_puzzle(), 2);
    EXPECT_EQ(stored("puzzles.json"), R"({"version": 2})");
}

} // namespace
} // namespace ghostreef
