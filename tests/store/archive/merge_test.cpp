#include "ghostreef/store/bottles/time_tables.hpp"
#include "ghostreef/store/profile/descent_progress.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "player_files.hpp"

#include <random>
#include <set>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

using Merging = TwoPlayers;

std::string dives_file(int fewest, int ticks, bool unharmed, int replay) {
    return fmt::format(R"({{"version": 1, "cards": ["card-{0}"], "won": [{{"dive": "a",
        "fewest_ticks": {1}, "ticks": {2}, "unharmed": {3}, "replay": "{0:016x}"}}]}})",
                       replay, fewest, ticks, unharmed);
}

TEST_F(Merging, KeepsADifferentFileUnderAFreeNameAndSkipsTheSame) {
    root.write("maps/cove.txt", "mine");
    root.write("rules/same.toml", "same");
    other.write("maps/Cove.txt", "theirs");
    other.write("rules/same.toml", "same");
    other.write("scores.json.lock", "");
    other.write("maps/.ghostreef-1.tmp", "half");
    MergeReport const report = merge();
    EXPECT_THAT(report.renamed, ElementsAre(Pair("maps/Cove.txt", "maps/Cove-2.txt")));
    EXPECT_EQ(report.skipped, 1);
    EXPECT_THAT(files_under(root.path()),
                ElementsAre(Pair("maps/Cove-2.txt", "theirs"), Pair("maps/cove.txt", "mine"),
                            Pair("rules/same.toml", "same")));
}

TEST_F(Merging, KeepsAPackTogetherButNotThePuzzles) {
    for (char const* const name : {"maps/cove/1.txt", "maps/nightmare/1.txt"}) {
        root.write(name, "mine");
        other.write(name, "theirs");
    }
    root.write("maps/cove/2.txt", "same");
    other.write("maps/cove/2.txt", "same");
    EXPECT_THAT(merge().added, ElementsAre("maps/cove-2", "maps/nightmare/1-2.txt"));
    EXPECT_THAT(files_under(root.path() / "maps/cove-2"),
                ElementsAre(Pair("1.txt", "theirs"), Pair("2.txt", "same")));
}

TEST_F(Merging, ThereAndBackMakesNoThirdCopy) {
    for (auto const& [side, ticks] : {std::pair{&root, 10}, {&other, 20}}) {
        side->write("maps/a.txt", std::to_string(ticks));
        side->write("saved/0000000000000001.replay", game_of(1, ticks));
    }
    merge();
    merge_user_files(root.path(), others);
    EXPECT_FALSE(merge().has_changes());
    EXPECT_EQ(files_under(root.path()).size(), 4U);
    EXPECT_EQ(files_under(other.path()).size(), 4U);
}

TEST_F(Merging, MakesTwoGamesOfOneThatWasPlayedOnInBothPlaces) {
    root.write("saved/0000000000000001.replay", game_of(1, 10));
    other.write("saved/0000000000000001.replay", game_of(1, 20));
    merge();
    std::set<std::int64_t> ticks;
    for (Path const& file : list_saved_games(folders)) {
        Replay const game = load_replay(file);
        EXPECT_EQ(file, saved_game_file(folders, game.notes.id));
        ticks.insert(game.recording.ticks);
    }
    EXPECT_THAT(ticks, ElementsAre(10, 20));
}

TEST_F(Merging, GivesAScoreTheReplayOfItsBetterEnding) {
    std::string const worse = game_of(1, 10);
    std::string const better = game_of(1, 400);
    std::int64_t const points = parse_replay(better, {}).score;
    ASSERT_GT(points, parse_replay(worse, {}).score);
    ScoreBook{folders, complain}.enter(any_table(), score_of_game(1, 0));
    ScoreBook{others, complain}.enter(any_table(), score_of_game(1, points));
    root.write("replays/0000000000000001.replay", worse);
    other.write("replays/0000000000000001.replay", better);
    merge();
    EXPECT_EQ((ScoreBook{folders, complain}.best(any_table().key)), points);
    EXPECT_EQ(stored("replays/0000000000000001.replay"), better);
    EXPECT_EQ(stored("replays/0000000000000001-2.replay"), worse);
    EXPECT_FALSE(merge().has_changes());
}

TEST_F(Merging, TakesTheBestOfEachKindOfProgress) {
    root.write("dives.json", dives_file(100, 100, false, 1));
    other.write("dives.json", dives_file(300, 300, true, 2));
    root.write("descent.json",
               R"({"version": 1, "deepest": 3, "submarine": "dart", "days": ["2027-01-01"]})");
    other.write("descent.json",
                R"({"version": 1, "deepest": 9, "submarine": "angler", "days": ["2027-01-02"]})");
    PuzzleProgress{folders, complain}.record(tiny_puzzle(), 9);
    PuzzleProgress{others, complain}.record(tiny_puzzle(), 4);
    GameSetup const race = setup_for(lagoon_maze());
    TimeTables{folders, complain}.keep(race, {"mine", "", true, {.score = 5}});
    TimeTables{others, complain}.keep(race, {"better", "", true, {.score = 7}});
    TimeTables{others, complain}.keep(race, {"ana's", "Ana", false, {.score = 6}});
    EXPECT_EQ(merge().merged.size(), 4U);

    for (char const* const part : {R"("fewest_ticks": 100)", R"("ticks": 300)",
                                   R"("replay": "0000000000000002")", "card-1", "card-2"})
        EXPECT_THAT(stored("dives.json"), HasSubstr(part));
    DescentProgress const descents{folders, complain};
    EXPECT_EQ(descents.deepest(), 9);
    EXPECT_EQ(descents.submarine(), "dart");
    EXPECT_EQ(descents.streak(parse_date("2027-01-02").value_or(Date{})), 2);
    EXPECT_EQ((PuzzleProgress{folders, complain}.best(tiny_puzzle())), 4);
    EXPECT_THAT((TimeTables{folders, complain}.table(race).entries),
                ElementsAre(testing::Field(&TimeEntry::bottle, "better"),
                            testing::Field(&TimeEntry::bottle, "ana's")));
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(Merging, TakesOnlyTheSettingsThatWereNeverChangedAndNotTheWindow) {
    root.write("settings.toml", "# Mine\nspeed = 70\n[keys]\nup = ['I']\n");
    other.write("settings.toml", "speed = 90\nzoom = 200\nfullscreen = true\nhue = 1\n"
                                 "window_size = [9, 9]\n[keys]\nup = ['O']\ndown = ['K']\n");
    MergeReport const report = merge();
    EXPECT_THAT(report.differing_settings, ElementsAre("speed", "keys.up"));
    EXPECT_THAT(report.warnings, one_complaint_of("'hue' is not a setting"));
    Settings expected{.speed = 70, .keys = {{"up", {"I"}}, {"down", {"K"}}}, .zoom = 200};
    EXPECT_EQ((SettingsFile{folders, complain}.values()), expected);
    EXPECT_THAT(stored("settings.toml"), HasSubstr("# Mine"));

    std::filesystem::remove(folders.user / "settings.toml");
    EXPECT_THAT(merge().differing_settings, IsEmpty());
    expected.speed = 90;
    expected.keys["up"] = {"O"};
    EXPECT_EQ((SettingsFile{folders, complain}.values()), expected);
}

TEST_F(Merging, SetsAsideItsOwnDamagedFileAndLeavesANewerOneAlone) {
    ScoreBook{others, complain}.enter(any_table(), score_of_game(1, 50));
    root.write("scores.json", R"({"version": 99})");
    EXPECT_THAT([&] { merge(); }, testing::ThrowsMessage<UserError>(HasSubstr("left alone")));
    EXPECT_EQ(stored("scores.json"), R"({"version": 99})");
    root.write("scores.json", "{");
    EXPECT_THAT(merge().warnings, one_complaint_of("set aside"));
    EXPECT_EQ(stored("scores.json.damaged"), "{");
    EXPECT_EQ((ScoreBook{folders, complain}.best(any_table().key)), 50);
}

TEST_F(Merging, StoppedAfterAnyStepNamesNoMissingReplayAndCanBeDoneAgain) {
    for (int game = 1; game <= 3; ++game) {
        ScoreBook{others, complain}.enter(any_table(), score_of_game(game, game));
        other.write(high_score_replay_file(others, score_of_game(game, 0).game), "replay");
    }
    Path const zip = scratch.write("a.zip", archive_of(others));
    for (int steps = 1, percent = 0; percent < 100; ++steps) {
        TemporaryFolder const fresh;
        Folders const receiver{folders.shipped, fresh.path()};
        FileMerger merger{open_archive(zip), receiver};
        for (int step = 0; step < steps; ++step) percent = merger.advance();
        EXPECT_EQ(files_under(fresh.path()).contains("scores.json"), percent == 100);
        merge_user_files(other.path(), receiver);
        EXPECT_EQ(files_under(fresh.path()), files_under(other.path()));
    }
}

/// Few names and few contents, so that the two sides often clash.
void fill_at_random(TemporaryFolder& folder, std::mt19937& random,
                    std::vector<std::string> const& games) {
    auto const below = [&](int count) { return static_cast<int>(random() % count); };
    Folders const folders{checkout().shipped, folder.path()};
    for (char const* const name :
         {"maps/a.txt", "maps/a-2.txt", "maps/p.zip", "maps/p/1.txt", "maps/p/2.txt", "q/1.txt",
          "maps/p-2/1.txt", "rules/r.toml", "replays/last.replay", "clips/c.gif",
          "recovery/0000000000000001.json", "deleted/p/1.txt"}) {
        if (below(3) > 0) folder.write(name, std::to_string(below(3)));
    }
    folder.write("saved/0000000000000001.replay", games[below(3)]);
    folder.write("dives.json", dives_file(1 + below(3), 5 + below(3), below(2) == 0, below(3)));
    folder.write("settings.toml", fmt::format("speed = {}\nvolume = {}\n[keys]\nup = ['{}']\n",
                                              100 - below(3), 100 - below(2), below(3)));
    ScoreBook book{folders, {}};
    for (int count = below(16); count > 0; --count) {
        Score const score = score_of_game(below(30), below(8));
        folder.write(high_score_replay_file(folders, score.game), score.game);
        book.enter(any_table(), score);
    }
}

/// Whether it is there under its own name or a numbered one.
bool has_copy(FolderContents const& files, std::string const& name, std::string const& bytes) {
    auto const unnumbered = [](std::string text) {
        for (std::size_t dash = text.find('-'); dash != std::string::npos; dash = text.find('-'))
            text.erase(dash, 2);
        return text;
    };
    return std::ranges::any_of(files, [&](auto const& file) {
        return file.second == bytes && unnumbered(file.first) == unnumbered(name);
    });
}

std::vector<Score> scores_in(Folders const& folders) {
    ScoreBook const book{folders, {}};
    return book.tables().empty() ? std::vector<Score>{} : book.tables().begin()->second.scores;
}

void expect_scores_kept(std::vector<Score> const& before, Folders const& folders) {
    std::vector<Score> const after = scores_in(folders);
    for (Score const& score : before) {
        auto const kept = std::ranges::find(after, score.game, &Score::game);
        if (kept == after.end()) {
            ASSERT_EQ(after.size(), ScoreTable::length);
            EXPECT_GE(after.back().points, score.points);
        } else {
            EXPECT_GE(kept->points, score.points);
        }
        EXPECT_EQ(contents_of(high_score_replay_file(folders, score.game)), score.game);
    }
}

TEST_F(Merging, LosesNothingAndChangesNothingTheSecondTime) {
    std::vector const games{game_of(1, 10), game_of(1, 20), game_of(1, 30)};
    for (unsigned seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random{seed};
        TemporaryFolder own;
        TemporaryFolder incoming;
        fill_at_random(own, random, games);
        fill_at_random(incoming, random, games);
        Folders const receiver{folders.shipped, own.path()};
        FolderContents const before = files_under(own.path());
        std::vector<Score> const own_scores = scores_in(receiver);

        merge_user_files(incoming.path(), receiver);
        FolderContents const after = files_under(own.path());
        for (auto const& [name, bytes] : before)
            EXPECT_TRUE(name.find('/') == std::string::npos || after.at(name) == bytes) << name;
        for (auto const& [name, bytes] : files_under(incoming.path())) {
            if (name.starts_with("saved/")) {
                EXPECT_EQ(list_saved_games(receiver).size(), before.at(name) == bytes ? 1U : 2U);
            } else {
                EXPECT_TRUE(name.find('/') == std::string::npos || has_copy(after, name, bytes))
                    << name;
            }
        }
        expect_scores_kept(own_scores, receiver);
        expect_scores_kept(scores_in({folders.shipped, incoming.path()}), receiver);

        EXPECT_FALSE(merge_user_files(incoming.path(), receiver).has_changes());
        EXPECT_EQ(files_under(own.path()), after);
    }
}

} // namespace
} // namespace ghostreef
