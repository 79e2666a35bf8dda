#include "program.hpp"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace ghostreef {
namespace {

class GhostBot : public Program {
protected:
    static std::string team(std::string_view manners = "") {
        return fmt::format(" --ghost-bot '{}' ", test_bot(manners));
    }

    static std::vector<Json> lines_in(std::string const& text) {
        std::istringstream stream{text};
        std::vector<Json> lines;
        for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
        return lines;
    }

    std::string const sim = "sim --json --pilot votes --level 5 --ticks 3000 ";
};

TEST_F(GhostBot, HasATurnForEachGhostAtAJunctionAndSeesNoSeed) {
    json_of(sim + "--invincible --players 2" + team("log heard"));
    std::vector<Json> const lines = lines_in(file("heard"));
    EXPECT_EQ(lines.front()["role"], "ghosts");
    EXPECT_EQ(lines.front()["seat"], 0);
    EXPECT_EQ(lines.back()["type"], "end");
    std::set<int> steered;
    for (Json const& line : lines) {
        EXPECT_FALSE(line.contains("seed"));
        if (!line.contains("exits")) continue;
        EXPECT_GT(line["exits"].size(), 1U);
        EXPECT_TRUE(line.contains("diver") && line.contains("mate"));
        int const ghost = line["steered"];
        EXPECT_EQ(line["ghosts"][ghost]["heading"], line["player"]["heading"]);
        steered.insert(ghost);
    }
    EXPECT_EQ(steered.size(), 6U);
}

TEST_F(GhostBot, ChangesTheGameUnlessItLeavesTheGhostsToChoose) {
    Json const plain = json_of(sim);
    EXPECT_EQ(json_of(sim + team("say none")), plain);
    EXPECT_NE(json_of(sim + team())["hash"], plain["hash"]);
}

TEST_F(GhostBot, LeavesAReplayThatNeedsNoBotInEveryMode) {
    for (std::string const game :
         {"", "--players 2", "--mode descent", "--mode endless", "--pack expedition --dive 7"}) {
        SCOPED_TRACE(game);
        Json const played =
            json_of("sim --json --pilot votes --ticks 2000 --record a.replay " + game + team());
        Json const replayed = json_of("replay --json a.replay");
        EXPECT_EQ(replayed["hash"], played["hash"]);
        EXPECT_EQ(replayed["ghost_team"], "bot");
        EXPECT_EQ(replayed["diver"], game == "--players 2" ? "votes + votes" : "votes");
        expect_refusal("bottle make a.replay", 1, "Send its replay");
    }
}

TEST_F(GhostBot, FailsAsAnyBotDoes) {
    for (auto const [manners, cause] : std::vector<std::array<char const*, 2>>{
             {"at 4 exit", "it exited with status 3"},
             {"at 4 hang", "it gave no answer in 1 s"},
             {"say swap", "it answered 'swap', not up, left, down, right or none"},
             {"answer-level", "when no turn was waiting"}}) {
        Outcome const outcome = run(sim + "--bot-seconds 1" + team(manners));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("the ghost bot '"), HasSubstr(cause)));
        Json const result = Json::parse(outcome.out);
        EXPECT_EQ(result["end"], "bot-error");
        EXPECT_EQ(result["error_seat"], 0);
    }
}

TEST_F(GhostBot, CanBeTheGamesOwnStreams) {
    std::string answers;
    for (int turn = 0; turn < 500; ++turn) answers += "none\n";
    folder.write("answers", answers);
    std::vector<Json> const lines = lines_in(output_of(sim + "--ghost-bot - <answers"));
    EXPECT_EQ(lines.front()["role"], "ghosts");
    EXPECT_EQ(lines.back()["hash"], json_of(sim)["hash"]);
}

TEST_F(GhostBot, IsRefusedWhereItHasNoPlace) {
    expect_refusal("sim --versus" + team(), 2, "not for --versus");
    expect_refusal("sim --bot - --ghost-bot -", 2, "only one bot can be -");
    expect_refusal("sim --ghost-bot - --trace", 2, "both need standard output");
    expect_refusal("sim --ghost-bot 'a \"b'", 2, "quotes closed");
    folder.write("puzzle.txt", "#####\n#P.E#\n#####\n");
    expect_refusal("play puzzle.txt" + team(), 1, "cannot play a Nightmare puzzle");
}

} // namespace
} // namespace ghostreef
