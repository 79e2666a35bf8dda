#include "map_problems.hpp"

namespace ghostreef {
namespace {

std::vector<Tile> marks_in(std::string const& rows) {
    return read_map(rows).maze.marks;
}

std::string watched_lane(std::string const& keys, std::string const& row) {
    std::string const wall(row.size() + 2, '#');
    return keys + '\n' + wall + "\n#" + row + "#\n" + wall + '\n';
}

CastIds cast_with_guards() {
    return {.all = {"shark", "guard", "sleeper"},
            .reserves = {"guard", "sleeper"},
            .patrolling = {"guard"},
            .woken_by_key = {"sleeper"}};
}

TEST(PatrolMarks, GoClockwiseRoundTheirMiddle) {
    using testing::ElementsAre;
    EXPECT_THAT(marks_in("#######\n#M.M.M#\n#P.m..#\n#M.M.M#\n#######\n"),
                ElementsAre(Tile{3, 2}, Tile{3, 1}, Tile{5, 1}, Tile{5, 3}, Tile{3, 3}, Tile{1, 3},
                            Tile{1, 1}));
    EXPECT_THAT(marks_in(watched_lane("", "MMP.MM")),
                ElementsAre(Tile{5, 1}, Tile{6, 1}, Tile{2, 1}, Tile{1, 1}));
    EXPECT_THAT(marks_in(watched_lane("", "P.M")), ElementsAre(Tile{3, 1}));
}

TEST(PatrolMarks, AndTheirGhostNeedEachOther) {
    CastIds const cast = cast_with_guards();
    EXPECT_TRUE(reports(watched_lane("ghosts: guard", "PM.G"), {}, cast));
    EXPECT_TRUE(reports(watched_lane("ghosts: guard", "P.G"),
                        {warning_at(1, 1, "'guard' has no marks")}, cast));
    EXPECT_TRUE(reports(watched_lane("ghosts: guard", "PM.G#M"),
                        {warning_at(3, 7, "'M' cannot be reached")}, cast));
    EXPECT_TRUE(reports(watched_lane("", "PM.GM"), {warning_at(3, 3, "no ghost patrols")}, cast));
    EXPECT_TRUE(reports(watched_lane("", "PM.GG"), {}, cast));
    EXPECT_TRUE(reports("#######\n#P.M..#\n#.#-#.#\n#.# #.#\n#.###.#\n#.....#\n#######\n",
                        {warning_at(2, 4, "no ghost patrols")}, cast));
    EXPECT_TRUE(reports(watched_lane("", "PME"), {error_at(3, 3, "or patrol mark")}, cast));
}

TEST(WakingKey, NeedsNoGateAndItsGhostNeedsIt) {
    CastIds const cast = cast_with_guards();
    EXPECT_TRUE(reports(watched_lane("ghosts: sleeper", "PK.G"), {}, cast));
    EXPECT_TRUE(
        reports(watched_lane("ghosts: shark", "PK.G"), {warning_at(3, 3, "no gate")}, cast));
    EXPECT_TRUE(reports(watched_lane("ghosts: sleeper", "P.G"),
                        {warning_at(1, 1, "no key wakes it")}, cast));
}

TEST(PatrolMarks, LeaveEveryMapOfReleaseTwoItsGrid) {
    std::string const grid = "#######\n#G.PK|#\n#######\n";
    Grid<Cell> const cells = read_map(grid).maze.map.cells;
    for (std::string const& file : {"Map.\n" + grid, "Mr. M\n" + grid, grid + "Mmm\n",
                                    std::string{"legend: M=#\nMMMMMMM\nMG.PK|M\nMMMMMMM\n"},
                                    std::string{"legend: m=.\n#######\n#GMPK|#\n#######\n"}}) {
        CheckedMap const read = read_map(file);
        EXPECT_TRUE(read.ok()) << file;
        EXPECT_EQ(read.maze.map.cells, cells) << file;
    }
}

} // namespace
} // namespace ghostreef
