#include "program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace ghostreef {
namespace {

using testing::ElementsAre;

std::string entry(std::string_view manners = "") {
    return fmt::format(" '{}' ", test_bot(manners));
}

class Arena : public Program {
protected:
    /// Whatever it says on standard error.
    std::vector<Json> standings(std::string const& arguments) {
        outcome = run("arena --json " + arguments);
        EXPECT_EQ(outcome.status, 0);
        std::istringstream text{outcome.out};
        std::vector<Json> lines;
        for (std::string line; std::getline(text, line);) lines.push_back(Json::parse(line));
        return lines;
    }

    std::vector<int> scores_of(std::string const& sim) {
        std::vector<int> scores;
        for (Json const& result : json_lines_of("sim --json " + sim))
            scores.push_back(result["score"]);
        return scores;
    }

    Outcome outcome;
};

std::vector<Json> column(std::vector<Json> lines, char const* name) {
    for (Json& line : lines) line = Json(line.at(name));
    return lines;
}

TEST_F(Arena, RanksByTheMedianOfTheGamesThatSimPlays) {
    std::string const games = " --games 3 --seed 7 --ticks 3000 --rules gentle ";
    std::vector<Json> const table = standings("none" + entry() + "votes" + games);
    EXPECT_THAT(column(table, "rank"), ElementsAre(1, 2, 3));
    ASSERT_THAT(column(table, "bot"), ElementsAre("votes", test_bot(), "none"));
    EXPECT_THAT(column(table, "errors"), ElementsAre(0, 0, 0));
    EXPECT_EQ(table[0]["scores"], scores_of("--pilot votes" + games));
    EXPECT_EQ(table[1]["scores"], scores_of("--bot" + entry() + games));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(standings("none" + entry() + "votes --jobs 4" + games), table);
}

TEST_F(Arena, QuartilesLieBetweenTheGames) {
    std::vector<int> scores = scores_of("--pilot random --games 4");
    std::ranges::sort(scores);
    ASSERT_EQ(std::ranges::adjacent_find(scores), scores.end());
    Json const line = standings("random --games 4").at(0);
    EXPECT_EQ(line["games"], 4);
    EXPECT_EQ(line["lowest"], scores[0]);
    EXPECT_EQ(line["lower_quartile"], (scores[0] + 3 * scores[1]) / 4.0);
    EXPECT_EQ(line["median"], (scores[1] + scores[2]) / 2.0);
    EXPECT_EQ(line["upper_quartile"], (3 * scores[2] + scores[3]) / 4.0);
    EXPECT_EQ(line["highest"], scores[3]);
    EXPECT_EQ(standings("random --games 1").at(0)["upper_quartile"],
              scores_of("--pilot random")[0]);
}

TEST_F(Arena, TheTableHasTheSameFigures) {
    Json const line = standings("random --games 5").at(0);
    EXPECT_THAT(output_of("arena random --games 5"),
                testing::MatchesRegex(
                    fmt::format("rank +median +lower quartile +upper quartile +errors +bot\n"
                                " +1 +{} +{} +{} +0 +random\n",
                                line["median"].dump(), line["lower_quartile"].dump(),
                                line["upper_quartile"].dump())));
}

TEST_F(Arena, BrokenBotsKeepTheirPointsAndStopNobody) {
    std::vector<Json> const table =
        standings("./missing" + entry("at 9 exit") + entry("at 5 hang") +
                  "random --games 2 --jobs 2 --bot-seconds 1");
    ASSERT_THAT(column(table, "bot"),
                ElementsAre("random", test_bot("at 9 exit"), test_bot("at 5 hang"), "./missing"));
    EXPECT_THAT(column(table, "errors"), ElementsAre(0, 2, 2, 2));
    EXPECT_GT(table[2]["median"], 0);
    EXPECT_EQ(table[0]["first_error"], Json{});
    EXPECT_THAT(table[1]["first_error"].get<std::string>(),
                testing::MatchesRegex("seed 1, tick " + any_number + ": it exited with status 3"));
    EXPECT_THAT(outcome.err, HasSubstr("the bot './missing' first failed with seed 1, tick 0"));
}

TEST_F(Arena, EqualsShareARankUnlessOneHasErrors) {
    std::vector<Json> const table = standings("./missing none votes --ticks 1 --games 2");
    EXPECT_THAT(column(table, "bot"), ElementsAre("none", "votes", "./missing"));
    EXPECT_THAT(column(table, "rank"), ElementsAre(1, 1, 3));
}

TEST_F(Arena, PlaysAnyMapOrDive) {
    folder.write("lane.txt", "ghosts: none\n#######\n#P... #\n###.###\n#######\n");
    EXPECT_EQ(
        standings("--map lane.txt --ticks 300 --games 1" + entry("say right")).at(0)["scores"],
        scores_of("lane.txt --ticks 300 --bot" + entry("say right")));
    std::string const dive = " --pack expedition --dive 2 --games 2";
    EXPECT_EQ(standings("random" + dive).at(0)["scores"], scores_of("--pilot random" + dive));
}

TEST_F(Arena, RanksGhostTeamsByTheLowerScoreOfOneDiver) {
    std::string const games = " --games 3 --seed 7 --ticks 4000 ";
    std::vector<Json> const table = standings("--ghosts six" + entry() + "--diver votes" + games);
    ASSERT_EQ(table.size(), 2U);
    EXPECT_LT(table[0]["median"], table[1]["median"]);
    for (Json const& line : table) {
        std::string const team = line["bot"] == "six" ? "" : "--ghost-bot" + entry();
        EXPECT_EQ(line["scores"], scores_of(fmt::format("{}--pilot votes{}", team, games)));
    }
    EXPECT_EQ(standings("--ghosts six" + games).at(0)["scores"],
              scores_of("--pilot casual" + games));
    EXPECT_EQ(standings("--ghosts six --diver" + entry() + games).at(0)["scores"],
              scores_of("--bot" + entry() + games));
}

TEST_F(Arena, AGhostTeamGainsNothingByFailing) {
    std::string const teams = "--ghosts" + entry("at 0 exit") + "six --games 2 --ticks 2000";
    std::vector<Json> const table = standings(teams);
    EXPECT_THAT(column(table, "bot"), ElementsAre("six", test_bot("at 0 exit")));
    EXPECT_EQ(table[1]["errors"], 2);
    EXPECT_EQ(table[1]["median"], Json{});
    EXPECT_EQ(table[1]["scores"], Json::parse("[null, null]"));
    EXPECT_THAT(run("arena " + teams).out, testing::ContainsRegex("2 +- +- +- +2 "));
    expect_refusal("arena --ghosts six --diver" + entry("at 3 exit"), 1, "without the diver");
}

TEST_F(Arena, RuleSetsMayDifferOnlyInTheirMindsWhichThePilotIsNotTold) {
    folder.write("straight.toml", "based_on = \"six\"\n[ghosts]\nsteering = \"straight-line\"\n");
    std::string const games = " --games 4 --ticks 8000";
    Json const ranked = standings("--ghosts straight.toml" + games).at(0)["scores"];
    Json const known = scores_of("--rules straight.toml --pilot casual" + games);
    EXPECT_NE(ranked, known);
    EXPECT_EQ(standings("--ghosts straight.toml --rules straight.toml" + games).at(0)["scores"],
              known);

    folder.write("rich.toml", "based_on = \"six\"\n[points]\ndot = 1\n");
    for (std::string const team : {"abyss", "rich.toml", "six --rules gentle"})
        expect_refusal("arena --ghosts " + team, 1, "the same speeds and points");
    expect_refusal("arena --ghosts missing.toml", 1, "missing.toml");
    expect_refusal("arena --ghosts six keen", 2, "give it as --diver");
    expect_refusal("arena random --diver keen", 2, "--ghosts");
    expect_refusal("arena --ghosts six --diver -", 2, "must name a program");
}

TEST_F(Arena, KeepsEveryGameWithItsNames) {
    std::string const games = " --games 2 --seed 5 --ticks 900 --record kept/games";
    Json const diver = standings("random random" + games).at(0);
    for (std::string const name : {"1-random-6", "2-random-6"}) {
        Json const game = json_of("replay --json kept/games/" + name + ".replay");
        EXPECT_EQ(game["diver"], "random");
        EXPECT_EQ(game["score"], diver["scores"][1]);
        EXPECT_FALSE(game.contains("ghost_team"));
    }

    std::filesystem::remove_all(folder.path() / "kept");
    standings("--ghosts six" + entry() + entry("at 2 exit") + "../../missing" + games);
    std::vector<std::string> teams;
    for (auto const& file : std::filesystem::directory_iterator{folder.path() / "kept/games"}) {
        Json const game = json_of("replay --json kept/games/" + file.path().filename().string());
        EXPECT_EQ(game["diver"], "casual");
        teams.push_back(game["ghost_team"]);
    }
    EXPECT_EQ(teams.size(), 8U);
    for (std::string const& team : {std::string{"six"}, test_bot(), std::string{"../../missing"}})
        EXPECT_EQ(std::ranges::count(teams, team), 2) << team;

    folder.write("notes", "mine");
    expect_refusal("arena random --record notes", 1, "cannot make the folder 'notes'");
    folder.write("other/1-random-20.replay", "mine");
    expect_refusal("arena random --record other", 1, "1-random-20.replay");
    EXPECT_FALSE(exists(folder.path() / "other/1-random-1.replay"));
}

TEST_F(Arena, RefusesWhatIsNoEntry) {
    expect_refusal("arena", 2, "ENTRY");
    expect_refusal("arena -", 2, "must name a program");
    expect_refusal("arena 'a \"b'", 2, "quotes closed");
    expect_refusal("arena random --games 0", 2, "from 1");
    expect_refusal("arena random --map nowhere", 1, "nowhere");
}

} // namespace
} // namespace ghostreef
