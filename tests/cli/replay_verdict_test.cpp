#include "program.hpp"

namespace ghostreef {
namespace {

using Verify = Program;
using FullOutput = Program;

TEST_F(Verify, ReportsAidsRulesAndMapOfEachFile) {
    std::string rules = contents_of(checkout().assets() / "rules" / "six.toml");
    folder.write("six.toml", rules.replace(rules.find("lives = 3"), 9, "lives = 9"));
    folder.write("cove.txt", "#######\n#P...G#\n#######\n");
    output_of("sim --pilot none --ticks 200 --record a.replay");
    output_of("sim cove.txt --rules six.toml --invincible --ticks 200 --record b.replay");
    std::vector<Json> const lines = json_lines_of("replay a.replay b.replay --verify --json");
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(lines[0]["invincible"], false);
    EXPECT_EQ(lines[0]["custom_rules"], false);
    Json const expected{{"file", "b.replay"},       {"practice", false},  {"assisted", true},
                        {"junction_assist", false}, {"invincible", true}, {"speed", 100},
                        {"mode", "single"},         {"start_level", 1},   {"rules", "six"},
                        {"custom_rules", true},     {"map", "cove"}};
    for (auto const& item : expected.items())
        EXPECT_EQ(lines[1][item.key()], item.value()) << item.key();
    EXPECT_NE(lines[0]["rules_signature"], lines[1]["rules_signature"]);
    EXPECT_NE(lines[0]["map_signature"], lines[1]["map_signature"]);
}

TEST_F(Verify, GoesOnAfterABadFileAndFails) {
    output_of("sim --pilot none --ticks 5 --record a.replay");
    folder.write("bad.replay", "{");
    Outcome const outcome = run("replay bad.replay a.replay --verify");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("bad.replay is not a whole replay"));
    EXPECT_THAT(outcome.out, testing::EndsWith("  a.replay\n"));
    expect_refusal("replay a.replay a.replay", 2, "--verify");
}

TEST_F(Verify, RecordingNeverReplacesAMap) {
    folder.write("map-2.txt", "#P.#\n");
    expect_refusal("sim --record map-2.txt", 1, "is not a replay");
    expect_refusal("sim --games 2 --record map.txt", 1, "is not a replay");
    EXPECT_EQ(file("map-2.txt"), "#P.#\n");
}

TEST_F(FullOutput, StopsAllGames) {
    for (std::string const form : {"", "--json", "--json --jobs 3", "--trace"}) {
        expect_refusal("sim --pilot none --games 100000000 " + form + " 1</dev/null", 1,
                       "cannot write the result to standard output");
    }
}

} // namespace
} // namespace ghostreef
