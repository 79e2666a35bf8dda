#include "map_problems.hpp"

#include <string>
#include <vector>

namespace ghostreef {
namespace {

Map with_keys(std::string const& keys) {
    return flawless(keys + '\n' + clean_grid).map;
}

testing::AssertionResult keys_report(std::string const& keys, ExpectedProblem const& expected) {
    return reports(keys + '\n' + clean_grid, {expected});
}

TEST(MapKeys, AreReadInEitherCase) {
    Map const map = with_keys("NAME: Part 2: Pond\nAuthor:Zoë  \ncolor : #10A0fF\n"
                              "Ghosts: Puffer shark\nNo-Up: 1,1 3,1\nfuse: 9");
    EXPECT_EQ(map.name, "Part 2: Pond");
    EXPECT_EQ(map.author, "Zoë");
    EXPECT_EQ(map.color, (Rgb{0x10, 0xa0, 0xff}));
    EXPECT_EQ(map.ghosts, (GhostIds{"puffer", "shark"}));
    EXPECT_EQ(map.no_up, (std::vector<Tile>{{1, 1}, {3, 1}}));
    EXPECT_EQ(map.fuse, 9);
}

TEST(MapKeys, HaveDefaults) {
    Map const map = with_keys("// ghosts: none");
    EXPECT_EQ(map.fuse, 6);
    EXPECT_FALSE(map.ghosts.has_value());
}

TEST(MapKeys, ColourIsColor) {
    EXPECT_EQ(with_keys("colour: #010203").color, (Rgb{1, 2, 3}));
}

TEST(MapKeys, NoGhostsOnPurposeGivesNoWarning) {
    EXPECT_EQ(flawless("ghosts: none\n####\n#P.#\n####\n").map.ghosts, GhostIds{});
}

TEST(MapKeys, GhostsMayRepeatAndGoByTheirOldNames) {
    EXPECT_EQ(with_keys("ghosts: eel eel").ghosts, (GhostIds{"eel", "eel"}));
    EXPECT_EQ(with_keys("ghosts: Blinky pinky inky clyde greendy friendy").ghosts,
              (GhostIds{"shark", "eel", "crab", "shrimp", "squid", "puffer"}));
}

TEST(MapKeys, GhostsAreThoseOfTheRulesInPlay) {
    std::string const file = std::string{"ghosts: jelly\n"} + clean_grid;
    EXPECT_TRUE(read_map(file, {}, {.all = {"shark", "jelly"}}).ok());
    EXPECT_FALSE(read_map(file, {}, {.all = {"shark"}}).ok());
    EXPECT_TRUE(read_map(file).ok()) << "without rules, as in the editor";
}

TEST(MapKeys, NoUpMarksOnlyItsTiles) {
    Maze const maze = flawless(std::string{"no-up: 2,1\n"} + clean_grid);
    EXPECT_TRUE((maze.footing[{2, 1}].no_up));
    EXPECT_FALSE((maze.footing[{1, 1}].no_up));
}

TEST(MapKeys, TheNameDefaultsToTheTitleAndThenToTheFile) {
    auto const name_under = [](std::string const& head) {
        return read_map(head + clean_grid, "stem").maze.map.name;
    };
    EXPECT_EQ(name_under("Title\nname: Key\n"), "Key");
    EXPECT_EQ(name_under("Title\nSubtitle\n"), "Title");
    EXPECT_EQ(name_under("// Comment\n"), "stem");
}

TEST(MapKeys, ANameIsSafeToShow) {
    EXPECT_EQ(with_keys("name: a\x1b[2Jb").name, "a\uFFFD[2Jb");
    std::string const long_name = "name: " + std::string(500, 'x') + '\n' + clean_grid;
    EXPECT_EQ(read_map(long_name).maze.map.name, std::string(100, 'x'));
    EXPECT_TRUE(reports(long_name, {warning_at(1, 1, "cut off after 100")}));
}

TEST(MapKeys, ALegendAddsAndRedefinesCharacters) {
    Grid<Cell> const cells = flawless("######\n#P.oG#\n######\n").map.cells;
    EXPECT_EQ(flawless("legend: C=P X=o\n######\n#C.xG#\n######\n").map.cells, cells);
    EXPECT_EQ(flawless("legend: o=P *=o\n######\n#o.*G#\n######\n").map.cells, cells);
    EXPECT_EQ(flawless("legend: 1=# 0=.\n111111\n1P0oG1\n111111\n").map.cells, cells);
    EXPECT_EQ(flawless("legend: █=#\nlegend: ·=.\n██████\n█P·oG█\n██████\n").map.cells, cells);
}

TEST(MapKeys, ABadValueIsAnErrorAtTheValue) {
    EXPECT_TRUE(keys_report("color: red", error_at(1, 8, "#rrggbb")));
    EXPECT_TRUE(keys_report("color: #12345g", error_at(1, 8, "#rrggbb")));
    EXPECT_TRUE(keys_report("color: #fff", error_at(1, 8, "#rrggbb")));
    EXPECT_TRUE(keys_report("ghosts: crab clide", error_at(1, 14, "did you mean 'shrimp'")));
    EXPECT_TRUE(keys_report("ghosts: crab shrimq", error_at(1, 14, "did you mean 'shrimp'")));
    EXPECT_TRUE(keys_report("ghosts: crab e/l", error_at(1, 14, "the ids of ghosts")));
    EXPECT_TRUE(
        keys_report("ghosts: eel eel eel eel eel eel eel eel eel", error_at(1, 41, "eight")));
    EXPECT_TRUE(keys_report("ghosts: crab none", error_at(1, 14, "alone")));
    EXPECT_TRUE(keys_report("ghosts:", error_at(1, 8, "name the ghosts")));
    EXPECT_TRUE(keys_report("no-up: 1,1 2", error_at(1, 12, "x,y")));
    EXPECT_TRUE(keys_report("no-up: 1,-1", error_at(1, 10, "x,y")));
    EXPECT_TRUE(keys_report("no-up: 1,1 5,1", error_at(1, 12, "outside the 5 x 3 grid")));
    EXPECT_TRUE(keys_report("fuse: 0", error_at(1, 7, "from 1 to 99")));
    EXPECT_TRUE(keys_report("fuse: 99999999999", error_at(1, 7, "from 1 to 99")));
    EXPECT_TRUE(keys_report("legend: C=P X=Z", error_at(1, 13, "yours=ours")));
}

TEST(MapKeys, AnUnknownKeyGetsTheNearestKnownOne) {
    EXPECT_TRUE(keys_report("\n  auther: Me", warning_at(2, 3, "did you mean 'author'")));
}

TEST(MapKeys, AMiswrittenKeyDoesNotPassForATitle) {
    EXPECT_TRUE(keys_report("ghosts = crab", warning_at(1, 1, "start it with 'ghosts:'")));
    EXPECT_TRUE(keys_report("colour #ff0000", warning_at(1, 1, "start it with 'color:'")));
    EXPECT_TRUE(keys_report("no up: 1,1", warning_at(1, 1, "start it with 'no-up:'")));
    EXPECT_EQ(with_keys("Ghosts #2").name, "Ghosts #2");
}

TEST(MapKeys, TheLastOfARepeatedKeyCounts) {
    std::string const file = std::string{"fuse: 3\nfuse: 4\n"} + clean_grid;
    EXPECT_TRUE(reports(file, {warning_at(2, 1, "twice")}));
    EXPECT_EQ(read_map(file).maze.map.fuse, 4);
}

TEST(MapKeys, BelongAboveTheGrid) {
    EXPECT_TRUE(reports(std::string{clean_grid} + "name: Late\n", {error_at(4, 1, "above")}));
}

} // namespace
} // namespace ghostreef
