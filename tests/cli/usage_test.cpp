#include "program.hpp"

namespace ghostreef {
namespace {

using Usage = Program;

TEST_F(Usage, EveryCommandHasHelpWithAnExample) {
    // Newer versions of CLI11 strip the indent.
    EXPECT_THAT(output_of("--help"), testing::ContainsRegex("Examples: *\n *ghostreef"));
    for (std::string const command :
         {"play", "sim", "arena", "check", "render", "edit", "replay", "generate", "solve",
          "solve route", "solve nightmare", "solve drop"}) {
        EXPECT_THAT(output_of(command + " --help"),
                    testing::ContainsRegex("Example: *\n *ghostreef " + command));
    }
}

TEST_F(Usage, TellsItsVersion) {
    EXPECT_THAT(output_of("--version"),
                testing::MatchesRegex("ghostreef " + any_number + "\\." + any_number + "\\." +
                                      any_number + "\n"));
}

TEST_F(Usage, BadUsageExitsWithTwoAndNamesTheArgument) {
    expect_refusal("--loud", 2, "--loud");
    expect_refusal("play --mode fast", 2, "'fast'");
    expect_refusal("play --level 0", 2, "--level");
    expect_refusal("sim --seed -1", 2, "--seed");
    expect_refusal("sim --games 0", 2, "--games");
    expect_refusal("sim --ticks 1e3", 2, "--ticks");
    expect_refusal("sim --pilot me", 2, "none|random|votes|search");
    expect_refusal("check", 2, "MAP");
    expect_refusal("render reef", 2, "--output");
    expect_refusal("replay --verify", 2, "FILE");
    expect_refusal("solve", 2, "subcommand");
    expect_refusal("solve route reef --from 1 --to 1,1", 2, "--from");
}

TEST_F(Usage, BracketsInAnArgumentAreOnlyText) {
    for (std::string const name : {"[a,b]", "[[aa]]", "[]"}) {
        folder.write(name, "#####\n#P.G#\n#####\n");
        EXPECT_EQ(json_lines_of("check --json '" + name + "'").size(), 1U) << name;
        EXPECT_EQ(json_of("sim --json --pilot none --ticks 3 '" + name + "'")["ticks"], 3) << name;
    }
}

TEST_F(Usage, AMapThatTheModeHasNoUseForGetsANotice) {
    for (std::string const mode : {"tour", "endless"}) {
        Outcome const outcome = run("sim my-maps --pilot none --ticks 3 --mode " + mode);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("'my-maps' is ignored, since --mode " + mode));
    }
}

TEST_F(Usage, WhatNeedsAWindowSaysThatThereIsNoDisplay) {
    output_of("sim --pilot none --ticks 5 --record a.replay");
    for (char const* const arguments :
         {"", "reef", "play 01-first-steps", "edit", "edit new.txt", "replay a.replay",
          "play --mode tour --rules gentle --level 2 --seed 3",
          "play --pilot random --practice --fullscreen --mute"}) {
        expect_refusal(arguments, 1, "no display was found");
    }
}

TEST_F(Usage, BadInputIsNamedBeforeAWindowIsTried) {
    folder.write("bad.txt", "#####\n#P?.#\n#####\n");
    expect_refusal("reff", 1, "the nearest known map is 'reef'");
    expect_refusal("bad.txt", 1, "bad.txt:2:3: error:");
    expect_refusal("edit bad.txt", 1, "bad.txt:2:3: error:");
    expect_refusal("play --rules none.toml", 1, "none.toml");
    expect_refusal("replay none.replay", 1, "none.replay");
}

TEST_F(Usage, AResultThatCannotBeWrittenIsAFailure) {
    for (std::string const command : {"sim --pilot none --json", "check reef", "generate"})
        expect_refusal(command + " 1</dev/null", 1, "cannot write");
}

} // namespace
} // namespace ghostreef
