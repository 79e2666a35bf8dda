#include "program.hpp"

namespace ghostreef {
namespace {

using MapCommands = Program;

TEST_F(MapCommands, CheckGivesAMapsFigures) {
    Json map = json_of("check reef");
    EXPECT_THAT(map["file"].get<std::string>(), testing::EndsWith("reef.txt"));
    map.erase("file");
    EXPECT_EQ(map, Json::parse(R"({"ok": true, "name": "Reef", "width": 39, "height": 21,
        "walkable": 301, "dots": 285, "power_dots": 5, "problems": []})"));
    EXPECT_THAT(output_of("check 01-first-steps"), HasSubstr("par "));
}

TEST_F(MapCommands, CheckGoesOnPastABadMapAndExitsWithOne) {
    folder.write("bad.txt", "######\n#P?.G#\n######\n");
    Outcome const text = run("check bad.txt missing.txt reef");
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.err, testing::AllOf(HasSubstr("bad.txt:2:3: error:"), HasSubstr("^"),
                                         HasSubstr("missing.txt")));
    EXPECT_THAT(text.out, HasSubstr("reef.txt: ok"));

    Outcome const json = run("check bad.txt --json");
    EXPECT_EQ(json.status, 1);
    Json const map = Json::parse(json.out);
    EXPECT_EQ(map["ok"], false);
    Json const& problem = map["problems"].at(0);
    EXPECT_EQ(problem["severity"], "error");
    EXPECT_EQ(problem["line"], 2);
    EXPECT_EQ(problem["column"], 3);
    EXPECT_THAT(problem["message"].get<std::string>(), HasSubstr("legend"));
}

TEST_F(MapCommands, WarningsAloneExitWithZeroAndStayOutOfTheResult) {
    folder.write("data/ghostreef/maps/lonely.txt", "####\n#P.#\n####\n");
    for (char const* const arguments : {"check lonely", "sim lonely --pilot none --ticks 1"}) {
        Outcome const outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr(": warning:"));
        EXPECT_THAT(outcome.out, testing::Not(HasSubstr(": warning:")));
    }
}

TEST_F(MapCommands, RenderWritesAPictureButNeverOverTheMap) {
    std::string const map = "#####\n#P.G#\n#####\n";
    folder.write(u8"my map é.txt", map);
    EXPECT_EQ(output_of("render 'my map é.txt' -o a.png"), "");
    EXPECT_THAT(file("a.png"), testing::StartsWith("\x89PNG"));
    expect_refusal("render 'my map é.txt' -o 'my map é.txt'", 1, "the map itself");
    expect_refusal("render reef -o nowhere/a.png", 1, "cannot write");
    EXPECT_EQ(file(u8"my map é.txt"), map);
}

TEST_F(MapCommands, GenerateWritesTheSameSoundMapForASeed) {
    EXPECT_EQ(run("generate --seed 6 -o a.txt").status, 0);
    EXPECT_EQ(file("a.txt"), output_of("generate --seed 6"));
    EXPECT_NE(file("a.txt"), output_of("generate --seed 7"));
    EXPECT_EQ(json_of("check a.txt")["problems"], Json::array());
    folder.write("a.txt", "// edited\n" + file("a.txt"));
    expect_refusal("generate -o a.txt", 1, "has been edited");
}

TEST_F(Program, CheckCountsTheTilesAndNamesTheGoal) {
    folder.write(
        "m.txt",
        "goal: survive 9\nair: 20\n#########\n#@P!K|G@#\n#.##>...#\n#.....###\n#########\n");
    EXPECT_THAT(
        output_of("check m.txt"),
        HasSubstr("currents, 2 whirlpools, 1 key, 1 gate, 1 sonar buoy, goal: survive 9, air: 20"));
    Json const map = json_of("check m.txt");
    for (char const* const one : {"currents", "keys", "gates", "sonars"})
        EXPECT_EQ(map.at(one), 1) << one;
    EXPECT_EQ(map.at("whirlpools"), 2);
    EXPECT_EQ(map.at("goal"), "survive 9");
}

} // namespace
} // namespace ghostreef
