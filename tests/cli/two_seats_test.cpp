#include "program.hpp"

namespace ghostreef {
namespace {

class TwoSeats : public Program {
protected:
    TwoSeats() {
        folder.write(
            "pair.txt",
            "#########\n#P.....P#\n#.#####.#\n#.#####.#\n#.#####.#\n#...G...#\n#########\n");
    }
};

TEST_F(TwoSeats, AScriptSteersEachOfACrewFromItsOwnStart) {
    folder.write("keys.txt", "100 press right\n100 press down 2\n");
    std::vector<Json> const trace =
        json_lines_of("sim pair.txt --players 2 --inputs keys.txt --ticks 135 --trace");
    EXPECT_EQ(trace.front()["players"], Json::parse(R"([{"x": 1, "y": 1, "heading": "left"},
        {"x": 7, "y": 1, "heading": "left"}])"));
    Json const& players = trace.back()["players"];
    EXPECT_EQ(players[0], trace.back()["player"]);
    EXPECT_GT(players[0]["x"], 2);
    EXPECT_GT(players[1]["y"], 2);
}

TEST_F(TwoSeats, AScriptSteersTheGhostOfAHunt) {
    folder.write("keys.txt", "100 press up 2\n");
    Json const line =
        json_lines_of("sim pair.txt --versus --inputs keys.txt --ticks 160 --trace").back();
    EXPECT_EQ(line["diver"], 1);
    EXPECT_EQ(line["players"].size(), 1U);
    EXPECT_EQ(line["ghosts"][0]["steered"], true);
    EXPECT_EQ(line["ghosts"][0]["heading"], "up");
}

TEST_F(TwoSeats, AHuntGivesBothScoresAndTheWinner) {
    folder.write("keys.txt", "100 press right 1\n");
    Json const hunt = json_of("sim pair.txt --versus --inputs keys.txt");
    EXPECT_EQ(hunt["end"], "game-over");
    EXPECT_GT(hunt["scores"][0], hunt["scores"][1]);
    EXPECT_EQ(hunt["winner"], 1);
    EXPECT_THAT(output_of("sim pair.txt --versus --inputs keys.txt"),
                HasSubstr("seat 1 won 1, seat 2 won 0"));
}

TEST_F(TwoSeats, TheSecondSeatCanHaveAnotherPilot) {
    auto const scores = [this](std::string const& pilots) {
        return json_of("sim pair.txt --versus --invincible --ticks 30000 " + pilots)["scores"];
    };
    Json const idle = scores("--pilot none");
    Json const second_flies = scores("--pilot none --second-pilot random");
    Json const first_flies = scores("--pilot random --second-pilot none");
    EXPECT_EQ(second_flies[0], idle[0]);
    EXPECT_GT(second_flies[1], idle[1]);
    EXPECT_GT(first_flies[0], idle[0]);
    EXPECT_EQ(first_flies[1], idle[1]);
    expect_refusal("sim --second-pilot votes", 2, "needs --players 2 or --versus");
}

TEST_F(TwoSeats, EveryModeIsRecordedWithBothSeatsAndHasItsOwnScores) {
    for (std::string const game :
         {"--players 2", "--players 2 --mode tour", "--players 2 --mode endless",
          "--players 2 --daily", "--players 2 --pack expedition --dive 3", "--versus",
          "--versus --mode endless"}) {
        SCOPED_TRACE(game);
        Json const result = json_of("sim --pilot random --record game.replay " + game);
        Json const verdict = json_of("replay game.replay");
        EXPECT_EQ(verdict["hash"], result["hash"]);
        EXPECT_THAT(verdict["map_signature"].get<std::string>(),
                    testing::StartsWith(result["seating"].get<std::string>() + '-'));
    }
}

TEST_F(TwoSeats, WhatCannotBePlayedByTwoIsRefused) {
    folder.write("calm.txt", "ghosts: none\n#####\n#P..#\n#####\n");
    expect_refusal("sim calm.txt --versus", 1, "needs a ghost to steer");
    expect_refusal("sim --players 3", 2, "from 1 to 2");
    expect_refusal("sim --versus --daily", 2, "excludes");
    expect_refusal("sim --versus --players 1", 1, "is for two players");
}

} // namespace
} // namespace ghostreef
