#include "map_problems.hpp"

#include <string>

namespace ghostreef {
namespace {

using testing::HasSubstr;

constexpr char const* spaced_ring =
    "# # # # # # #\n# P . . . . #\n# . # # # . #\n# . . . . G #\n# # # # # # #\n";
constexpr char const* ring_of_numbers =
    "1 1 1 1 1 1 1\n1 7 0 0 0 0 1\n1 0 1 1 1 0 1\n1 0 0 0 0 8 1\n1 1 1 1 1 1 1\n";

std::string under_legend(std::string const& grid) {
    return "legend: 1=# 0=. 7=P 8=G\n" + grid;
}

Grid<Cell> tiles_in(std::string const& file) {
    CheckedMap const checked = read_map(file);
    EXPECT_TRUE(checked.ok()) << file << describe(*checked.first_error(), "map");
    return checked.maze.map.cells;
}

TEST(CellForms, SpacesPartCells) {
    for (std::string const& file : {std::string{spaced_ring}, under_legend(ring_of_numbers)}) {
        Maze const maze = flawless(file);
        EXPECT_EQ(maze.width(), 7);
        EXPECT_EQ(maze.height(), 5);
        EXPECT_EQ(maze.walkable_count(), 12);
        EXPECT_EQ(maze.dots, 10);
    }
}

TEST(CellForms, SpacesAreFloorWhereOneRowHasNoneBetweenItsCells) {
    EXPECT_EQ(flawless("#######\n# P . #\n# . G #\n#######\n").width(), 7);
    EXPECT_EQ(flawless("# # # #\n#P...G#\n# # # #\n").width(), 7);
    EXPECT_EQ(flawless(under_legend("111 111\n170 081\n1 0 0 1\n111 111\n")).width(), 7);
}

TEST(CellForms, SpacesAreFloorInAReplay) {
    Map const map = read_recorded_map(spaced_ring).maze.map;
    EXPECT_EQ(map.cells.width(), 13);
    EXPECT_EQ(read_map(write_map(map)).maze.map, map);
    EXPECT_EQ(read_recorded_map(write_map(map)).maze.map, map);
}

TEST(CellForms, ASlipAmongSpacedCellsIsBlamed) {
    EXPECT_TRUE(reports("# # # # #\n# P .. G #\n# # # # #\n",
                        {error_at(1, 1, "no dots"), error_at(2, 5, "'..'")}));
    EXPECT_EQ(tiles_in("# # # # #\n# P  . G #\n# # # # #\n"), tiles_in(clean_grid));
}

TEST(CellForms, MinusOneIsFloorUnlessTheLegendNamesIt) {
    std::string const file =
        "legend: 0=# 1=. 2=P "
        "3=G\n0,0,0,0,0,0\n0,2,1,-1,1,0\n0,1,0,0,1,0\n0,1,1,1,3,0\n0,0,0,0,0,0\n";
    EXPECT_TRUE(flawless(file).map.cells.holds({3, 1}, Cell::floor));
    EXPECT_TRUE(flawless("legend: -1=o\n" + file).map.cells.holds({3, 1}, Cell::power_dot));
}

TEST(CellForms, AMarginOfEmptyCellsIsKept) {
    Map const map = flawless(under_legend("-1,-1,-1,-1,-1\n1,1,1,1,1\n1,7,0,8,1\n1,1,1,1,1\n")).map;
    EXPECT_EQ(map.cells.height(), 4);
    EXPECT_EQ(read_map(write_map(map)).maze.map, map);
    EXPECT_EQ(read_recorded_map(write_map(map)).maze.map, map);
}

TEST(CellForms, SavingKeepsATitleThatWouldPassForARowAsAComment) {
    std::string const file = "#*#\n#,#,#,#,#\n#,P,.,G,#\n#,#,#,#,#\n";
    Map const map = read_map(file).maze.map;
    std::string const saved = rewrite_map(file, map, map);
    EXPECT_EQ(read_map(saved).maze.map, map);
    EXPECT_THAT(saved, HasSubstr("// #*#"));
}

TEST(CellForms, ALegendNamesWords) {
    EXPECT_EQ(tiles_in("legend: rock=# big_dot=.\nrock,rock,rock,rock,rock\nrock,P,big dot,G,rock\n"
                       "rock,rock,rock,rock,rock\n"),
              tiles_in(clean_grid));
}

TEST(CellForms, SourceCode) {
    for (char const* const code : {
             "int map[3][5] = {{1,1,1,1,1}, // top\n {1,7,0,8,1}, /* hall */\n {1,1,1,1,1}};\n",
             "int map[15] = {\n  1,1,1,1,1,\n  1,7,0,8,1,\n  1,1,1,1,1\n};\n",
             "var map = new int[3,5] { {1,1,1,1,1},\n{1,7,0,8,1},\n{1,1,1,1,1} };\n",
             "let map: [[u8; 5]; 3] = [\n[1,1,1,1,1],\n[1,7,0,8,1],\n[1,1,1,1,1],\n];\n",
             "m = np.array([[1,1,1,1,1],  # row (top)\n[1,7,0,8,1],\n[1,1,1,1,1]], dtype=int)\n",
             "{\"tiles\":[[1,1,1,1,1],[1,7,0,8,1],[1,1,1,1,1]]}",
             "tiles: [[1,1,1,1,1],\n[1,7,0,8,1],\n[1,1,1,1,1]]\n",
             "[\n[\n1,\n1,\n1,\n1,\n1\n],\n[\n1,\n7,\n0,\n8,\n1\n],\n[\n1,\n1,\n1,\n1,\n1\n]\n]\n",
             "m = [1 1 1 1 1; 1 7 0 8 1; 1 1 1 1 1];\n",
             "[[1 1 1 1 1]\n [1 7 0 8 1]\n [1 1 1 1 1]]\n",
             "[\"#####\", \"#P.G#\", \"#####\"]\n",
             "char const* map =\n  \"#####\\n\"\n  \"#P.G#\\n\"\n  \"#####\\n\";\n",
             "maze = \"\"\"\n#####\n#P.G#\n#####\n\"\"\"\n",
             "```\n#####\n#P.G#\n#####\n```\n",
             "<data encoding=\"csv\">\n1,1,1,1,1,\n1,7,0,8,1,\n1,1,1,1,1\n</data>\n",
         }) {
        EXPECT_EQ(tiles_in(under_legend(code)), tiles_in(clean_grid)) << code;
    }
}

TEST(CellForms, PunctuationThatTheLegendNamesIsATile) {
    EXPECT_EQ(tiles_in("legend: [=# ]=#\n[###]\n[P.G]\n[###]\n"), tiles_in(clean_grid));
    EXPECT_TRUE(reports("#####\n(P.G#\n#####\n", {error_at(2, 1, "'('")}));
}

TEST(CellForms, AStrayLineIsLeftOutWithAWarning) {
    EXPECT_TRUE(reports(std::string{clean_grid} + "Made by Ann\n", {warning_at(4, 1, "no row")}));
    EXPECT_TRUE(reports(under_legend(ring_of_numbers) + "0\n", {warning_at(7, 1, "no row")}));
    EXPECT_TRUE(reports(under_legend("1 1\n") + ring_of_numbers, {warning_at(2, 1, "no row")}));
    EXPECT_EQ(tiles_in(std::string{spaced_ring} + "-----\n"), tiles_in(spaced_ring));
}

TEST(CellForms, ALastRowWithASlipIsNoStray) {
    EXPECT_TRUE(reports("#####\n#P.G#\n#X##\n", {error_at(3, 2, "'X'")}));
    EXPECT_TRUE(reports("#####\n#P.G#\nXXXXX\n", {error_at(3, 1, "'X'")}));
}

TEST(CellForms, ColourCodesAndCyrillicNames) {
    EXPECT_EQ(flawless(std::string{"\x1b[1;32mfuse: 9\x1b[0m\n"} + clean_grid).map.fuse, 9);
    EXPECT_EQ(tiles_in("\x1b[34m#####\x1b[m\n#\x1b[33mP\x1b[0m.G#\n#####\n"), tiles_in(clean_grid));
    EXPECT_EQ(flawless("name: Сад\n#######\n#P....#\n#.###.#\n#....G#\n#######\n").map.name, "Сад");
}

TEST(CellForms, SavingKeepsTheNotesBesideCode) {
    std::string const file =
        under_legend("m = [\n[1,1,1,1,1], # top\n[1,7,0,8,1],[1,1,1,1,1]\n]\nBy Ann\n");
    Map const map = read_map(file).maze.map;
    EXPECT_EQ(
        rewrite_map(file, map, map),
        under_legend("// m = [\n// [1,1,1,1,1], # top\n#####\n#P.G#\n#####\n// ]\n// By Ann\n"));
}

TEST(MapAdvice, AGridTooWideAndTooTallIsToldBoth) {
    std::string file;
    for (int y = 0; y < 120; ++y) file += std::string(y < 110 ? 5 : 130, '#') + '\n';
    EXPECT_TRUE(reports(file, {error_at(101, 1, "taller"), error_at(111, 101, "wider")}));
}

TEST(MapAdvice, OnlyNearSpellingsOfAKeyAreSuggested) {
    auto const advice = [](std::string const& key) {
        return read_map(key + ": 5\n" + clean_grid).problems.at(0).message;
    };
    for (char const* const key : {"speed", "lives", "ghost_speed", "time", "size", "date"}) {
        EXPECT_THAT(advice(key), HasSubstr("rules file"));
        EXPECT_THAT(advice(key), testing::Not(HasSubstr("did you mean")));
    }
    for (char const* const key : {"nmae", "ghost", "no_up", "colours", "legnd"}) {
        EXPECT_THAT(advice(key), HasSubstr("did you mean"));
    }
}

} // namespace
} // namespace ghostreef
