#include "program.hpp"

namespace ghostreef {
namespace {

/// The fields of `replay --json` that `sim --json` has too.
Json result_in(Json const& verdict) {
    Json result;
    for (char const* const key : {"seed", "score", "level", "lives", "ticks", "end", "hash"})
        result[key] = verdict.at(key);
    return result;
}

using Sim = Program;

TEST_F(Sim, GivesTheResultOfAWholeGame) {
    Json const game = json_of("sim --pilot none");
    EXPECT_EQ(game["seed"], 1);
    EXPECT_EQ(game["level"], 1);
    EXPECT_EQ(game["lives"], 0);
    EXPECT_EQ(game["end"], "game-over");
    EXPECT_GT(game["score"], 0);
    EXPECT_GT(game["ticks"], 120);
    EXPECT_THAT(output_of("sim --pilot none"),
                testing::AllOf(HasSubstr(game["hash"].get<std::string>()), HasSubstr("1 game:")));
}

TEST_F(Sim, StopsAtTheTicksOrTheScore) {
    Json const timed = json_of("sim --pilot none --invincible --ticks 9000 --level 7");
    EXPECT_EQ(timed["end"], "ticks");
    EXPECT_EQ(timed["ticks"], 9000);
    EXPECT_EQ(timed["lives"], 3);
    EXPECT_EQ(timed["level"], 7);
    Json const scored = json_of("sim --pilot none --until-score 25");
    EXPECT_EQ(scored["end"], "score");
    EXPECT_EQ(scored["score"], 30);
}

TEST_F(Sim, TheDefaultPilotIsSearch) {
    EXPECT_EQ(json_of("sim --ticks 200"), json_of("sim --ticks 200 --pilot search"));
    EXPECT_EQ(json_of("sim --ticks 200 --pilot votes")["ticks"], 200);
}

TEST_F(Sim, JobsChangeNeitherTheGamesNorTheirOrder) {
    for (std::string const mode : {"single", "tour", "endless"}) {
        std::string const sim = "sim --pilot random --mode " + mode;
        std::vector<Json> const games = json_lines_of(sim + " --seed 5 --games 6 --json");
        ASSERT_EQ(games.size(), 6);
        EXPECT_EQ(json_lines_of(sim + " --seed 5 --games 6 --json --jobs 4"), games);
        EXPECT_EQ(json_of(sim + " --seed 7"), games[2]);
    }
}

TEST_F(Sim, TakesRulesByNameOrFromAFile) {
    folder.write("mine.toml", contents_of(checkout().assets() / "rules" / "gentle.toml"));
    Json const gentle = json_of("sim --pilot random --level 5 --rules gentle");
    EXPECT_EQ(json_of("sim --pilot random --level 5 --rules mine.toml"), gentle);
    EXPECT_NE(json_of("sim --pilot random --level 5 --rules six"), gentle);
    folder.write("mine.toml", "format = 2\nlives = many\n");
    expect_refusal("sim --rules mine.toml", 1, "mine.toml:2:");
}

TEST_F(Sim, ASeventhGhostIsOneMoreTable) {
    std::string const six = contents_of(checkout().assets() / "rules" / "six.toml");
    std::string copy = six.substr(six.rfind("[[ghost]]"));
    copy.replace(copy.find("puffer"), 6, "urchin");
    folder.write("seven.toml", six + copy);
    std::string const game = "--rules seven.toml --level 5 --ticks 1500";
    EXPECT_EQ(json_lines_of("sim --trace " + game).back()["ghosts"].at(6)["name"], "urchin");
    Json const result = json_of("sim --record a.replay " + game);
    EXPECT_EQ(result_in(json_of("replay a.replay")), result);

    folder.write("map.txt", "ghosts: urchin urchin\n#######\n#P..GG#\n#######\n");
    EXPECT_EQ(json_lines_of("sim map.txt --trace " + game).front()["ghosts"].size(), 2);
    EXPECT_EQ(json_of("check map.txt --rules seven.toml")["ok"], true);
    expect_refusal("sim map.txt", 1, "map.txt:1:9: error: the rules have no ghost 'urchin'");
}

TEST_F(Sim, TracesEveryTickInPlaceOfTheResult) {
    std::vector<Json> const trace = json_lines_of("sim --pilot none --ticks 121 --trace");
    ASSERT_EQ(trace.size(), 121);
    EXPECT_EQ(trace[0]["tick"], 1);
    EXPECT_EQ(trace[0]["phase"], "ready");
    Json last = trace.back();
    EXPECT_EQ(last["ghosts"][0], Json::parse(R"({"name": "shark", "x": 26.403125, "y": 13,
        "heading": "left", "mode": "scatter", "target": [37, 1]})"));
    last.erase("ghosts");
    EXPECT_EQ(last, Json::parse(R"({"tick": 121, "phase": "play", "level": 1, "score": 0,
        "lives": 3, "dots": 285, "bait": null, "players": [{"x": 9.884375, "y": 1, "heading": "left"}],
        "player": {"x": 9.884375, "y": 1, "heading": "left"}})"));
}

TEST_F(Sim, InputsActOnTheirTick) {
    folder.write("keys.txt", "130 press right\n131 release right\n");
    std::vector<Json> const trace = json_lines_of("sim --inputs keys.txt --ticks 130 --trace");
    EXPECT_EQ(trace.at(128)["player"]["heading"], "left");
    EXPECT_EQ(trace.at(129)["player"]["heading"], "right");
    EXPECT_EQ(json_of("sim --inputs keys.txt"), json_of("sim --inputs keys.txt --pilot none"));
    folder.write("keys.txt", "130 press right\n131 press north\n");
    expect_refusal("sim --inputs keys.txt", 1, "keys.txt:2:11: error:");
}

TEST_F(Sim, ARecordedGameVerifiesWithTheSameResult) {
    for (std::string const options :
         {"--rules gentle", "--until-score 200", "--ticks 0",
          "--mode tour --level 2 --invincible --ticks 40000",
          "--mode endless --level 3 --seed 9 --invincible --ticks 40000"}) {
        Json const game = json_of("sim --pilot random --record a.replay " + options);
        EXPECT_EQ(result_in(json_of("replay a.replay --verify")), game) << options;
    }
}

TEST_F(Sim, SeveralGamesAreRecordedByTheirSeeds) {
    auto const games = json_lines_of("sim --pilot random --games 2 --record a.replay --json");
    EXPECT_THAT(output_of("replay a-2.replay --verify"),
                HasSubstr(games.at(1)["hash"].get<std::string>()));
}

TEST_F(Sim, VerifyNamesTheTickThatDiffersOrTheCut) {
    output_of("sim --pilot random --record a.replay");
    std::string text = file("a.replay");
    folder.write("cut.replay", text.substr(0, text.size() / 2));
    expect_refusal("replay cut.replay --verify", 1, "cut short");
    folder.write("a.replay", text.replace(text.find("lives = 3"), 9, "lives = 4"));
    expect_refusal("replay a.replay --verify --json", 1, "at tick 180");
}

TEST_F(Sim, RefusesARecordThatWouldBeLostOrReplaceItsInput) {
    folder.write("keys.txt", "1 press up\n");
    expect_refusal("sim --inputs keys.txt --record ./keys.txt", 1, "another name");
    EXPECT_EQ(file("keys.txt"), "1 press up\n");
    expect_refusal("sim --pilot none --record nowhere/a.replay", 1, "no such folder");
}

} // namespace
} // namespace ghostreef
