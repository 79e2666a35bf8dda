#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/model/map_id.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

CheckedMap one_lane_with(std::string const& keys, std::string const& row = "#P..EG#") {
    CastIds const cast{.all = {"shark"},
                       .tools = {"flash", "ink"},
                       .passives = {"keel", "dynamo"},
                       .needing_lamp = {"flash", "dynamo"}};
    return read_map(keys + "\n#######\n" + row + "\n#######\n", {}, cast);
}

TEST(ExitGoal, IsReadAsPeopleWriteItAndMakesNoPuzzle) {
    for (auto const& [text, percent] : {std::pair{"exit", 0},
                                        {"Exit 66", 66},
                                        {"exit 66%", 66},
                                        {"exit 100 percent", 100},
                                        {"exit 0%", 0}}) {
        CheckedMap const read = one_lane_with(std::string{"goal: "} + text);
        EXPECT_THAT(read.problems, testing::IsEmpty()) << text;
        EXPECT_EQ(read.maze.map.goal, (Goal{Goal::Kind::exit, percent}));
        EXPECT_FALSE(read.maze.is_puzzle);
        EXPECT_EQ(read.maze.shafts.size(), 1);
    }
}

TEST(ExitGoal, AndTheLampNameWhatIsWrongWithThem) {
    struct Case {
        char const* keys;
        char const* row;
        int line;
        char const* cause;
    };
    for (auto const [keys, row, line, cause] :
         {Case{"goal: exit 101", "#P..EG#", 1, "bad value for 'goal'"},
          Case{"goal: exit 2/3", "#P..EG#", 1, "bad value for 'goal'"},
          Case{"goal: exit", "#P...G#", 1, "needs a shaft"},
          Case{"goal: exit 50", "#P  EG#", 1, "needs pearls"},
          Case{"goal: exit", "#P.G#E#", 3, "cannot reach this shaft"},
          Case{"lamp: torch", "#P...G#", 1, "no tool 'torch', only flash, ink"},
          Case{"lamp: flash ink", "#P...G#", 1, "name one tool"},
          Case{"lamp:", "#P...G#", 1, "name one tool"},
          Case{"lamp: keel", "#P...G#", 1, "name it in a 'fittings' line"},
          Case{"lamp: flash\nfittings: keel ink", "#P...G#", 2, "write 'lamp: ink'"},
          Case{"fittings: keal", "#P...G#", 1, "no fitting 'keal', only keel, dynamo"},
          Case{"fittings: keel keel", "#P...G#", 1, "each fitting once"},
          Case{"fittings: keel none", "#P...G#", 1, "or write 'none'"},
          Case{"fittings = keel", "#P...G#", 1, "start this line with 'fittings:'"},
          Case{"lamp = flash", "#P...G#", 1, "start this line with 'lamp:'"}}) {
        CheckedMap const read = one_lane_with(keys, row);
        ASSERT_NE(read.first_error(), nullptr) << keys;
        EXPECT_EQ(read.first_error()->place.line, line) << keys;
        EXPECT_THAT(read.first_error()->message, testing::HasSubstr(cause));
    }
}

TEST(Lamp, AndFittingsAreNeverIgnoredInSilence) {
    for (auto const& [keys, cause] : {std::pair{"fittings: keel dynamo", "'dynamo' needs the lamp"},
                                      {"lamp flash", "start it with 'lamp:'"},
                                      {"fittings - keel", "start it with 'fittings:'"},
                                      {"fitting: keel", "did you mean 'fittings'"},
                                      {"lamp: ink\nlamp: flash", "given twice"}}) {
        CheckedMap const read = one_lane_with(keys, "#P...G#");
        EXPECT_TRUE(read.ok()) << keys;
        EXPECT_THAT(read.problems, testing::ElementsAre(testing::Field(&Problem::message,
                                                                       testing::HasSubstr(cause))));
    }
    for (char const* const keys : {"Lamp Reef", "LAMP: Ink\nFittings: Keel, dynamo // Both"})
        EXPECT_THAT(one_lane_with(keys, "#P...G#").problems, testing::IsEmpty()) << keys;
}

TEST(Lamp, GivesAMapAnotherSignature) {
    auto const id = [](char const* keys) {
        return map_id(one_lane_with(keys, "#P...G#").maze.map);
    };
    EXPECT_NE(id("lamp: flash"), id("name: Plain"));
    EXPECT_NE(id("fittings: keel"), id("name: Plain"));
    EXPECT_EQ(id("lamp: none\nfittings: none"), id("name: Plain"));
}

} // namespace
} // namespace ghostreef
