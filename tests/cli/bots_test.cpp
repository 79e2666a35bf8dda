#include "program.hpp"

#include <fmt/format.h>

#include <sstream>

namespace ghostreef {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::Not;
using testing::StartsWith;

#ifdef _WIN32
std::string const crash_words = "exited with status 0xc0000005";
std::string const missing_words = std::system_category().message(2); // No such file.
#else
std::string const crash_words = "was ended by signal 9";
std::string const missing_words = "No such file";
#endif

std::string bot_option(std::string_view manners = "") {
    return fmt::format(" --bot '{}' ", test_bot(manners));
}

std::vector<Json> parsed_lines(std::string const& text) {
    std::istringstream stream{text};
    std::vector<Json> lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
    return lines;
}

class Bots : public Program {
protected:
    /// Of the lines that a bot has logged or was sent.
    std::vector<Json> lines_of_type(std::string const& type, std::string const& name = "log") {
        std::vector<Json> lines = parsed_lines(file(name));
        std::erase_if(lines,
                      [&](Json const& line) { return line.is_string() || line["type"] != type; });
        return lines;
    }
};

TEST_F(Bots, PlayTheSameGamesEveryTimeAndTheirReplaysNeedNoBot) {
    std::string const games = "sim --games 3 --json" + bot_option();
    std::vector<Json> const results = json_lines_of(games + "--record a.replay");
    ASSERT_EQ(results.size(), 3U);
    EXPECT_EQ(json_lines_of(games + "--jobs 3"), results);
    EXPECT_EQ(results[1]["end"], "game-over");
    EXPECT_GT(results[1]["score"], json_of("sim --pilot none --seed 2")["score"]);

    Json const verdict = json_of("replay a-2.replay --verify");
    EXPECT_EQ(verdict["hash"], results[1]["hash"]);
    EXPECT_EQ(verdict["assisted"], true);
    EXPECT_THAT(file("a-2.replay"), Not(HasSubstr("test_bot")));
}

TEST_F(Bots, AreToldOfShaftsAndTheLampAndMaySpendIt) {
    std::string const wall(64, '#');
    std::string const grid = wall + "\n#E" + std::string(58, '.') + "P.G#\n" + wall + "\n";
    folder.write("lit.txt", "goal: exit 50\nlamp: flash\nghosts: shark\n" + grid);
    EXPECT_EQ(json_of("sim lit.txt --ticks 420" + bot_option("log log say \"left lamp\""))["end"],
              "ticks");
    Json const level = lines_of_type("level").front();
    EXPECT_EQ(level["shafts"], Json::parse("[[1, 1]]"));
    EXPECT_EQ(level["pearls_to_open"], 30);
    std::vector<Json> const turns = lines_of_type("turn");
    auto const charged =
        std::ranges::find_if(turns, [](Json const& turn) { return turn["lamp"]["step"] == 1; });
    ASSERT_LT(charged + 1, turns.end());
    EXPECT_EQ(charged[1]["lamp"]["step"], 0);
    EXPECT_GT(charged[1]["ghosts"][0].value("stun", 0), 150);

    folder.write("unlit.txt", "goal: exit 50\n" + grid);
    EXPECT_THAT(run("sim unlit.txt" + bot_option("say \"left lamp\"")).err,
                HasSubstr("answered 'left lamp'"));
}

TEST_F(Bots, AreToldWhatShaftsOfferWhatIsFittedAndWhereALongGhostLies) {
    Json const result = json_of("sim --mode descent --level 2 --submarine auger --ticks 200" +
                                bot_option("log log"));
    EXPECT_EQ(result["fittings"], Json::parse(R"(["drill", "auger", "keel"])"));
    Json const level = lines_of_type("level").front();
    EXPECT_EQ(level["fittings"], result["fittings"]);
    ASSERT_EQ(level["offers"].size(), 3U);
    EXPECT_EQ(level["offers"][0]["reward"], "surface");
    EXPECT_EQ(level["offers"][2]["x"], level["shafts"][2][0]);
    EXPECT_TRUE(level["offers"][2].contains("hazard"));

    json_of("sim --mode descent --level 11 --ticks 290" + bot_option("log log"));
    Json const ghosts = lines_of_type("turn").back()["ghosts"];
    EXPECT_EQ(ghosts.back()["body"].size(), 12U);
    EXPECT_FALSE(ghosts.front().contains("body"));
}

TEST_F(Bots, ASlowAnswerGivesTheSameGame) {
    EXPECT_EQ(json_of("sim --bot-seconds 60" + bot_option("at 9 dawdle")),
              json_of("sim" + bot_option()));
}

TEST_F(Bots, OnlyTheEndHasTheSeedAndAllOfTheResult) {
    Json const result = json_of("sim --seed 918273645" + bot_option("log log"));
    std::string const log = file("log");
    std::size_t const end = log.find(R"({"type":"end")");
    EXPECT_GT(log.find("918273645"), end);
    EXPECT_GT(log.find("hash"), end);
    Json const last = Json::parse(log.substr(end));
    for (auto const& [name, value] : result.items()) EXPECT_EQ(last[name], value) << name;
}

TEST_F(Bots, NoShellReadsTheCommand) {
    Outcome const outcome =
        run("sim --ticks 200" + bot_option(R"(echo "a b" $HOME * ; `x` >made | ~ "")"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "[a b][$HOME][*][;][`x`][>made][|][~][]");
}

TEST_F(Bots, BlanksRoundAnAnswerDoNotCount) {
    EXPECT_EQ(json_of("sim" + bot_option("say \" right\r\"")),
              json_of("sim" + bot_option("say right")));
}

TEST_F(Bots, AFloodOfStandardErrorPassesThrough) {
    Outcome const outcome = run("sim --json --bot-seconds 60" + bot_option("at 3 shout"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err.size(), 1U << 20);
    EXPECT_EQ(Json::parse(outcome.out), json_of("sim" + bot_option()));
}

struct Mischief {
    std::string name;
    std::string cause;
    std::string seconds = "60";

    friend std::ostream& operator<<(std::ostream& out, Mischief const& one) {
        return out << one.name;
    }
};

class BrokenBot : public Bots, public testing::WithParamInterface<Mischief> {};

TEST_P(BrokenBot, EndsItsGameWithTheTickAndTheCause) {
    auto const& [name, cause, seconds] = GetParam();
    Outcome const outcome = run("sim --json --record a.replay --bot-seconds " + seconds +
                                bot_option("log log at 4 " + name));
    EXPECT_EQ(outcome.status, 1);
    Json const result = Json::parse(outcome.out);
    EXPECT_EQ(result["end"], "bot-error");
    EXPECT_EQ(result["ticks"], lines_of_type("turn").at(4)["tick"]);
    std::string const error = fmt::format("tick {}: it {}", result["ticks"].get<int>(), cause);
    EXPECT_THAT(result["error"].get<std::string>(), StartsWith(error));
    EXPECT_THAT(outcome.err, HasSubstr("failed at " + error));
    EXPECT_THAT(outcome.err, Not(HasSubstr("\x1b")));
    EXPECT_THAT(outcome.err, Not(HasSubstr(std::string(43, 'a'))));

    Json const verdict = json_of("replay a.replay --verify");
    EXPECT_EQ(verdict["end"], "bot-error");
    EXPECT_EQ(verdict["hash"], result["hash"]);
}

INSTANTIATE_TEST_SUITE_P(
    Each, BrokenBot,
    testing::Values(Mischief{"exit", "exited with status 3"}, Mischief{"crash", crash_words},
                    Mischief{"close", "closed its output"},
                    Mischief{"hang", "gave no answer in 1 s", "1"},
                    Mischief{"half-line", "gave no answer in 1 s; an answer must end its line",
                             "1"},
                    Mischief{"babble", "answered 'north"},
                    Mischief{"flood", "answered 'spam', not up, left, down, right or none"},
                    Mischief{"endless-line", "wrote a line of over 200 bytes: 'aaa"}));

#ifndef _WIN32 // It cannot tell what a bot has read.
TEST_F(Bots, OneThatAlsoAnswersTheLevelFailsBeforeItsFirstMove) {
    Outcome const outcome = run("sim --json" + bot_option("answer-level"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("tick 120: it wrote 'none' when no turn was waiting"));
    EXPECT_THAT(outcome.err, HasSubstr("never 'level'"));
}

TEST_F(Bots, OneThatWritesItsAnswersWithoutReadingPlays) {
    EXPECT_EQ(json_of("sim --ticks 400" + bot_option("script"))["hash"],
              json_of("sim --ticks 400" + bot_option("say left"))["hash"]);
}

TEST_F(Bots, OneThatNeverReadsFailsOnceItsPipeIsFull) {
    Outcome const outcome = run("sim --invincible --bot-seconds 1" + bot_option("script"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                ContainsRegex("tick " + any_number + ": it did not read its input for 1 s"));
}
#endif

TEST_F(Bots, OneThatAnswersATurnTwiceFails) {
    Outcome const outcome = run("sim" + bot_option("at 3 stutter"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("when no turn was waiting"));
}

TEST_F(Bots, AnExitIsSeenThoughAChildHoldsTheOutputOpen) {
    EXPECT_THAT(run("sim --bot-seconds 30" + bot_option("child at 2 exit")).err,
                HasSubstr("it exited with status 3"));
}

TEST_F(Bots, TheLimitHoldsForEveryAnswerButTheFirst) {
    folder.write("lane.txt", "ghosts: none\n######\n#...P#\n######\n");
    output_of("sim lane.txt --bot-seconds 0.01 --ticks 122" + bot_option("log log at 0 dawdle"));
    EXPECT_EQ(lines_of_type("turn").size(), 1U);
    EXPECT_THAT(run("sim --bot-seconds 0.01" + bot_option("at 1 hang")).err,
                HasSubstr("gave no answer in 0.01 s"));
}

TEST_F(Bots, OneThatCannotStartFailsEachGame) {
    Outcome const outcome = run("sim --games 2 --json --bot ./missing");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(parsed_lines(outcome.out).size(), 2U);
    EXPECT_THAT(outcome.err, HasSubstr("seed 2: the bot './missing' failed at tick 0: it could not "
                                       "be started: " +
                                       missing_words));
}

TEST_F(Bots, ADashSpeaksOnTheGamesOwnStreams) {
    output_of("sim --games 2" + bot_option("log log"));
    std::string answers;
    std::vector<Json> told;
    for (Json const& line : parsed_lines(file("log"))) {
        if (line.is_string()) answers += line.get<std::string>() + '\n';
        if (line.is_object()) told.push_back(line);
    }
    folder.write("answers", answers);
    EXPECT_EQ(json_lines_of("sim --games 2 --jobs 2 --json --bot - <answers"), told);
}

TEST_F(Bots, ADashThatEndsCallsOffTheOtherGames) {
    folder.write("answers", "left\nleft\n");
    Outcome const outcome = run("sim --games 5 --bot - <answers");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, EndsWith("it closed its output\n"));
    EXPECT_EQ(lines_of_type("turn", ".out").size(), 3U);
    ASSERT_EQ(lines_of_type("end", ".out").size(), 1U);
    EXPECT_EQ(parsed_lines(outcome.out).back()["end"], "bot-error");
}

TEST_F(Bots, WinADive) {
    folder.write("cove/1.txt", "ghosts: none\n######\n#P...#\n######\n");
    Json const result = json_of("sim --pack cove --dive 1" + bot_option("log log say right"));
    EXPECT_EQ(result["end"], "won");
    EXPECT_EQ(lines_of_type("end").at(0)["stars"], result["stars"]);
}

TEST_F(Bots, TakeOneSeatOrBothOfACrewAndOfAHunt) {
    for (std::string const game : {"sim --players 2", "sim --versus"}) {
        for (std::string const& second : {bot_option(), std::string{"--second-pilot random"}}) {
            SCOPED_TRACE(game + second);
            Json const result =
                json_of(fmt::format("{} --record a.replay{}{}", game, bot_option(), second));
            EXPECT_EQ(result["end"], "game-over");
            EXPECT_EQ(json_of("replay a.replay --verify")["hash"], result["hash"]);
        }
    }
}

TEST_F(Bots, ChangeRolesAtHalfTime) {
    output_of("sim --versus --pilot random" + bot_option("log log"));
    std::vector<Json> const levels = lines_of_type("level");
    ASSERT_GE(levels.size(), 2U);
    EXPECT_EQ(levels.front()["role"], "diver");
    EXPECT_EQ(levels.back()["role"], "hunter");
}

TEST_F(Bots, OnlyAHunterMaySwap) {
    Outcome const outcome = run("sim --versus --json" + bot_option() + bot_option("say swap"));
    Json const result = Json::parse(outcome.out);
    EXPECT_GT(result["scores"][0], 0);
    EXPECT_EQ(result["error_seat"], 2);
    EXPECT_THAT(outcome.err, HasSubstr("it answered 'swap'"));
}

TEST_F(Bots, TheOtherSeatIsToldWhoseFaultItWas) {
    EXPECT_EQ(run("sim --players 2" + bot_option("log log") + bot_option("at 3 exit")).status, 1);
    EXPECT_EQ(lines_of_type("end").at(0)["error_seat"], 2);
}

TEST_F(Bots, WhatCannotWorkIsRefused) {
    for (std::string const command : {"sim", "play"}) {
        expect_refusal(command + " --bot 'a \"b'", 2, "quotes closed");
        expect_refusal(command + " --bot a --bot b", 2, "more bots than seats");
        expect_refusal(command + " --bot a --pilot votes", 2, "no seat for --pilot");
        expect_refusal(command + " --versus --bot - --bot -", 2, "only one bot can be -");
        for (char const* const seconds : {"0", "nan", "soon"})
            expect_refusal(command + " --bot a --bot-seconds " + seconds, 2, "from 0.01");
    }
    expect_refusal("sim --bot - --trace", 2, "both need standard output");
    expect_refusal("sim --versus --bot a --bot b --second-pilot votes", 2, "no bot in the second");
    folder.write("keys.txt", "130 press up\n");
    expect_refusal("sim --bot a --inputs keys.txt", 1, "which a bot has taken");
    folder.write("mine.txt", "#####\n#P.E#\n#####\n");
    expect_refusal("play mine.txt --bot a", 1, "cannot play a Nightmare puzzle");
}

} // namespace
} // namespace ghostreef
