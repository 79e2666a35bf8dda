#include "ghostreef/store/replays/inputs_file.hpp"

#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace ghostreef {
namespace {

std::string inputs_refusal(std::string const& text, Seating seating = Seating::alone) {
    try {
        parse_inputs(text, "keys.txt", seating);
    } catch (UserError const& error) {
        return error.what();
    }
    return "accepted";
}

TEST(InputsFile, PressesTheLampForOneTick) {
    KeyScript script{parse_inputs("130 press Lamp\n", "")};
    EXPECT_EQ(script.input_for(130), Input{.lamp = true});
    EXPECT_EQ(script.input_for(131), Input{});
}

TEST(InputsFile, ReadsPressesAndReleasesOfEveryDirection) {
    EXPECT_EQ(
        parse_inputs("1 press up\n1 release left\n9 press down\n5000000000 press right\n", ""),
        (std::vector<KeyStroke>{{1, true, Direction::up},
                                {1, false, Direction::left},
                                {9, true, Direction::down},
                                {5'000'000'000, true, Direction::right}}));
}

TEST(InputsFile, ReadsFilesAsPeopleSaveThem) {
    std::vector<KeyStroke> const strokes{{3, true, Direction::up}, {4, false, Direction::up}};
    for (char const* const text :
         {"3 press up\r\n4 release up", "\xEF\xBB\xBF\n  3\tPress  UP \r\r4 release\u00A0up\r",
          "# Start\n3 press up // now\n4 release up # later\n",
          "3,press,up\n\"4\";\"release\";\"up\"\n;;\n"}) {
        EXPECT_EQ(parse_inputs(text, ""), strokes) << text;
    }
}

TEST(InputsFile, ALineMayEndInItsSeat) {
    EXPECT_EQ(
        parse_inputs("1 press up 1\n2,release,left,2\n3 press Swap 2 # next\n", "", Seating::hunt),
        (std::vector<KeyStroke>{{1, true, Direction::up, 0},
                                {2, false, Direction::left, 1},
                                {3, true, std::nullopt, 1}}));
}

TEST(InputsFile, RefusesASeatOrAKeyThatTheGameLacks) {
    using testing::StartsWith;
    EXPECT_THAT(inputs_refusal("1 press up 2"),
                StartsWith("keys.txt:1:12: error: this game has no seat 2; add --players 2"));
    EXPECT_THAT(inputs_refusal("1 press up 3", Seating::crew),
                StartsWith("keys.txt:1:12: error: the seat must be 1 or 2"));
    EXPECT_THAT(inputs_refusal("1 press swap 2", Seating::crew),
                StartsWith("keys.txt:1:9: error: only a hunter can swap"));
    EXPECT_THAT(
        inputs_refusal("1 press north 2", Seating::hunt),
        StartsWith("keys.txt:1:9: error: the key must be up, left, down, right, lamp or swap"));
}

TEST(InputsFile, MayBeEmpty) {
    EXPECT_THAT(parse_inputs("", ""), testing::IsEmpty());
}

TEST(InputsFile, ABadLineGetsItsPlaceAndCause) {
    using testing::StartsWith;
    EXPECT_EQ(inputs_refusal("1 press up\n\n2 press north\n"),
              "keys.txt:3:9: error: the key must be up, left, down, right or lamp\n"
              "2 press north\n"
              "        ^");
    EXPECT_THAT(inputs_refusal("2 push up"), StartsWith("keys.txt:1:3: error: the action"));
    for (std::string const tick : {"0", "-1", "1.5", "x", "99999999999999999999"}) {
        EXPECT_THAT(inputs_refusal(tick + " press up"),
                    StartsWith("keys.txt:1:1: error: the tick"));
    }
    for (char const* const line : {"2 up", "2 press up left", "1,000 press up"}) {
        EXPECT_THAT(inputs_refusal(line), StartsWith("keys.txt:1:1: error: write 'TICK press"));
    }
}

TEST(InputsFile, IsLoadedFromDisk) {
    TemporaryFolder folder;
    EXPECT_EQ(load_inputs(folder.write("keys.txt", "7 press left\n")),
              (std::vector<KeyStroke>{{7, true, Direction::left}}));
    EXPECT_THROW(load_inputs(folder.path() / "absent.txt"), UserError);
}

} // namespace
} // namespace ghostreef
