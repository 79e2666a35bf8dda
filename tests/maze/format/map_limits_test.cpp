#include "map_problems.hpp"

#include <string>

namespace ghostreef {
namespace {

/// A block of wall whose first `walkable` tiles inside the border are open.
std::string block_of(int width, int height, int walkable) {
    std::string file;
    std::string marks = "GP";
    for (int y = 0; y < height; ++y) {
        std::string row(width, '#');
        for (int x = 1; y > 0 && x < width - 1 && walkable > 0; ++x, --walkable) {
            row[x] = marks.empty() ? '.' : marks.back();
            if (!marks.empty()) marks.pop_back();
        }
        file += row + '\n';
    }
    return file;
}

TEST(MapLimits, TheLargestMapIsAccepted) {
    Maze const maze = flawless(block_of(100, 100, 4096));
    EXPECT_EQ(maze.walkable_count(), 4096);
    EXPECT_EQ(maze.width(), 100);
    EXPECT_EQ(maze.height(), 100);
}

TEST(MapLimits, OneTileMoreIsRefusedWithTheLimit) {
    EXPECT_TRUE(reports(block_of(101, 3, 3), {error_at(1, 101, "100 x 100")}));
    EXPECT_TRUE(reports(block_of(5, 101, 3), {error_at(101, 1, "100 x 100")}));
    EXPECT_TRUE(reports(block_of(100, 44, 4097), {error_at(43, 80, "4,096")}));
}

TEST(MapLimits, AnIndentDoesNotCount) {
    std::string const indent(100, ' ');
    EXPECT_EQ(flawless(indent + "#####\n" + indent + "#P.G#\n" + indent + "#####\n").width(), 5);
}

TEST(MapLimits, AFileMayHaveOneMebibyte) {
    std::string file = std::string{clean_grid} + "//";
    file.resize(std::size_t{1} << 20U, '/');
    EXPECT_TRUE(reports(file, {}));
    EXPECT_TRUE(reports(file + '/', {error_at(1, 1, "1 MiB")}));
}

TEST(MapLimits, HoldForAMapInNoFile) {
    Map map;
    map.cells = {101, 1, Cell::dot};
    map.cells[{0, 0}] = Cell::player;
    CheckedMap const checked = check_map(map);
    ASSERT_FALSE(checked.ok());
    EXPECT_THAT(checked.first_error()->message, testing::HasSubstr("100 x 100"));
}

TEST(MapLimits, JunkGivesABoundedReport) {
    std::string file;
    for (std::size_t length = 1; length < 100; ++length) file += std::string(length, 'x') + ":\n";
    CheckedMap const checked = read_map(file + "color: " + std::string(5000, 'x'));
    EXPECT_LT(checked.problems.size(), 30U);
    for (Problem const& problem : checked.problems) EXPECT_LT(describe(problem, "").size(), 500U);
}

} // namespace
} // namespace ghostreef
