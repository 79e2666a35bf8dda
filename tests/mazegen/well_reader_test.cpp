#include "ghostreef/mazegen/well_reader.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace ghostreef {
namespace {

void expect_refusal(std::string const& text, std::string const& complaint) {
    std::optional<Problem> const problem = read_well(text).problem;
    EXPECT_THAT(problem ? describe(*problem, "in") : "no problem", testing::StartsWith(complaint));
}

TEST(WellReader, ReadsAnIndentedDrawingWithEmptyLines) {
    auto const [task, problem] = read_well("\uFEFF\r\n  S@. \r\n\r\n  #TT\r\n");
    ASSERT_FALSE(problem);
    EXPECT_EQ(task.well.size(), 6);
    EXPECT_EQ(task.well.find_all(WellCell::filled), (std::vector<Tile>{{0, 1}}));
    EXPECT_EQ(task.shape, (std::vector<Tile>{{0, 0}, {-1, 0}}));
    EXPECT_EQ(task.start, (PiecePose{1, 0, 0}));
    EXPECT_EQ(task.target, (std::vector<Tile>{{1, 1}, {2, 1}}));
}

TEST(WellReader, SaysWhatIsWrongAndWhere) {
    expect_refusal("\n", "in:1:1: error: there is no well");
    expect_refusal("@.\n\n Tx", "in:3:3: error: unknown character 'x'");
    expect_refusal("@..\nT.", "in:2:3: error: this row is 2 wide and the first is 3");
    expect_refusal("S.\nT.", "in:1:1: error: the piece has no pivot");
    expect_refusal("@@\nTT", "in:1:2: error: this is a second pivot");
    expect_refusal("@S\n.T", "in:2:2: error: the piece and its target differ in size, 2 against 1");
    expect_refusal(".@", "in:1:2: error: the piece and its target differ in size, 1 against 0");
}

TEST(WellReader, TakesUpToAHundredCellsEachWay) {
    std::string const row = "@T" + std::string(max_well_side - 2, '.');
    EXPECT_FALSE(read_well(row).problem);
    expect_refusal(row + ".", "in:1:101: error: the well is wider than the limit of 100 x 100");

    std::string column;
    for (char const cell : row) column += {cell, '\n'};
    EXPECT_FALSE(read_well(column).problem);
    expect_refusal(column + ".", "in:101:1: error: the well is taller than the limit of 100 x 100");
}

} // namespace
} // namespace ghostreef
