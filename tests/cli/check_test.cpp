#include "program.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

class Check : public Program {
protected:
    Check() {
        copy(doubtful_file("packs"), folder.path(), std::filesystem::copy_options::recursive);
    }
};

TEST_F(Check, RefusesADiveThatCannotBeWon) {
    for (auto const& [pack, cause] :
         {std::pair{"late-ghosts", "a.txt:2:1: error: the goal 'ghosts 2' needs a ghost"},
          {"air-short", "a.txt:2:1: error: the goal 'pearls' needs 3 s of air"},
          {"air-survive", "a.txt:3:1: error: the goal 'survive 60' needs 60 s of air"}}) {
        for (char const* const command : {"check {}", "check {}/a.txt", "sim --dive 1 --pack {}"}) {
            Outcome const outcome = run(fmt::format(fmt::runtime(command), pack));
            EXPECT_EQ(outcome.status, 1) << command << pack;
            EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
        }
    }
}

TEST_F(Check, WarnsOfAParThatNobodyCanMeet) {
    Outcome const outcome = run("check par-survive");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("pack.toml:3:15: warning: nobody can meet the par of 61 s"));
}

TEST_F(Check, JudgesAMapAtTheLevelThatIsAskedFor) {
    folder.write("late.txt", file("late-ghosts/a.txt"));
    EXPECT_EQ(run("check late.txt --rules late-ghosts/late.toml").status, 1);
    EXPECT_EQ(run("check late.txt --rules late-ghosts/late.toml --level 99").status, 0);
}

TEST_F(Check, AMapThatCannotBeWonStillPlaysForAScore) {
    folder.write("short.txt", file("air-survive/a.txt"));
    Outcome const outcome = run("sim short.txt --pilot none --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("warning: the goal 'survive 60' needs 60 s of air"));
}

TEST_F(Check, JsonEscapesControlCharacters) {
    std::string const json = run("check --json json-c1").out;
    EXPECT_THAT(json, HasSubstr("unknown key 'k\\u009b31m\\u202e'"));
    EXPECT_TRUE(std::ranges::all_of(
        json, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }));
}

TEST_F(Check, AWarningAboutThePackLeavesItOk) {
    Outcome const outcome = run("check --json withmap.zip");
    EXPECT_EQ(outcome.status, 0);
    Json const last = Json::parse(outcome.out.substr(outcome.out.rfind("\n{")));
    EXPECT_EQ(last["ok"], true);
    EXPECT_THAT(last["problems"][0]["message"].get<std::string>(),
                HasSubstr("'bonus.txt' is not used"));
}

TEST_F(Check, EveryReaderNamesUtf16) {
    folder.write("wide", {"\xFF\xFE"
                          "1\0 \0",
                          6});
    folder.write("pack/pack.toml", file("wide"));
    for (char const* const command :
         {"check wide", "check pack", "sim --rules wide", "sim --inputs wide",
          "solve nightmare wide", "solve drop wide", "replay wide --verify"}) {
        Outcome const outcome = run(command);
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("save it as UTF-8")) << command;
    }
}

TEST_F(Check, RulesInACodePagePlayWithAWarning) {
    folder.write("old.toml",
                 "# Caf\xE9\n" + contents_of(checkout().assets() / "rules" / "six.toml"));
    Outcome const outcome = run("sim --rules old.toml --ticks 10");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                HasSubstr("old.toml:1:6: warning: this line has letters that are not UTF-8"));
}

TEST_F(Check, TakesARulesFile) {
    folder.write("good.toml", "based_on = 'six'\nlives = 5\n");
    folder.write("bad.toml", "based_on = 'six'\nlives = 0\n");
    EXPECT_EQ(run("check good.toml").out, "good.toml: ok: rules\n");
    Outcome const outcome = run("check bad.toml good.toml");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("bad.toml:2:9: error: 'lives' must be"));
    EXPECT_THAT(run("check bad.toml --json").out, HasSubstr(R"("ok":false)"));
}

TEST_F(Check, NamesRulesThatNoDiveHas) {
    folder.write("par-survive/spare.toml", "based_on = 'six'\n");
    EXPECT_THAT(run("check par-survive").err, HasSubstr(R"(with rules = "spare.toml")"));
}

} // namespace
} // namespace ghostreef
