#include "ghostreef/maze/import/foreign_grid.hpp"
#include "map_problems.hpp"
#include "support/fixtures.hpp"

namespace ghostreef {
namespace {

using testing::HasSubstr;

std::string doubtful_map(char const* name) {
    return contents_of(doubtful_file("maps") / name);
}

/// The message of its only problem, which must be an error.
std::string only_error_of(std::string const& file) {
    CheckedMap const read = read_map(file);
    EXPECT_EQ(read.problems.size(), 1U) << file;
    return read.ok() ? "" : read.first_error()->message;
}

TEST(NoGuesses, AKeyThatIsWrittenAnotherWayIsNamed) {
    std::string const grid = "\n#####\n#P.G#\n#####\n";
    for (char const* const line : {"air,60", "ghosts shark eel", "air - 60", "- air: 60", "air：60",
                                   "* goal survive 60", "name: Pond,,air: 60"}) {
        CheckedMap const read = read_map(line + grid);
        ASSERT_EQ(read.problems.size(), 1U) << line;
        EXPECT_THAT(read.problems[0].message,
                    testing::AnyOf(HasSubstr("is ignored; to set"), HasSubstr("line of its own")));
    }
    for (char const* const title : {"Ghosts of the deep", "Air raid", "note: Hurry, air 60 only"})
        EXPECT_TRUE(read_map(title + grid).problems.empty()) << title;
}

TEST(NoGuesses, AnEmptyRowAsWideAsTheGridIsNamed) {
    for (char const* const file :
         {"#,#,#,#,#\n#,P,.,G,#\n,,,,\n#,#,#,#,#\n", "#####\n#P.G#\n     \n#####\n"}) {
        CheckedMap const read = read_map(file);
        ASSERT_EQ(read.problems.size(), 1U) << file;
        EXPECT_EQ(read.problems[0].place.line, 3);
        EXPECT_EQ(read.maze.height(), 3);
    }
}

TEST(NoGuesses, UnknownCellsAreCountedAndLeftToFillIn) {
    struct Case {
        char const* file;
        char const* counts;
        char const* legend;
        char const* answers;
        int width, height, dots, flares;
    };
    for (Case const& one : std::vector<Case>{
             {"wall-shapes.txt", "'16' (2), '20' (27), '24' (1)",
              "legend: 16=? 20=? 24=? 22=? 15=? 2=? 1=?",
              "11=# 12=# 13=# 14=# 15=# 16=# 18=# 19=# 20=# 21=# 22=# 24=# 1=. 2=o 3=_ 4=G 5=P", 13,
              11, 61, 4},
             {"numbers-start.txt", "'1' (77), '3' (4), '2' (57)",
              "'legend: 1=? 3=? 2=? 4=? 5=? 6=? 7=? 8=?'", "1=# 2=. 3=o 4=_ 5=G 6=G 7=G 8=P", 13,
              11, 61, 4},
             {"tunnel-letter.txt", "'t' (2)", "'legend: t=?'", "t==", 13, 11, 61, 4},
             {"door-dropped.txt", "'X' (71), '*' (2), 'H' (6), 'm' (1)",
              "'legend: X=? *=? H=? m=?'", "X=# *=o H=_ m=F", 13, 10, 50, 2},
             {"power-dots.txt", "'*' (4)", "'legend: *=?'", "*=o", 13, 11, 61, 4},
             {"brackets-in-a-row.txt", "13 x 11, has unknown cells: 'W' (75), ']' (1), '[' (1)",
              "'legend: W=? ]=? [=?'", "W=# ]=# [=#", 13, 11, 61, 4},
             {"no-outer-wall.txt", "'0' (66), '1' (33)", "'legend: 0=? 1=?'", "0=. 1=#", 11, 9, 66,
              0}}) {
        SCOPED_TRACE(one.file);
        std::string const file = doubtful_map(one.file);
        EXPECT_THAT(only_error_of(file),
                    testing::AllOf(HasSubstr(one.counts), HasSubstr(one.legend)));
        CheckedMap const read = read_map("legend: " + std::string{one.answers} + '\n' + file);
        EXPECT_EQ(read.unknown_cells, 0);
        EXPECT_EQ(
            std::tuple(read.maze.width(), read.maze.height(), read.maze.dots, read.maze.power_dots),
            std::tuple(one.width, one.height, one.dots, one.flares));
    }
}

TEST(NoGuesses, ALegendThatIsNotFilledInLeavesItsCellsUnknown) {
    std::string const file = "legend: 0=. 1=?\n" + doubtful_map("no-outer-wall.txt");
    EXPECT_THAT(only_error_of(file),
                HasSubstr("'1' (33); say what each is by filling in 'legend: 1=?'"));
    ForeignGrid grid = ForeignGrid::find(file).value_or(ForeignGrid{});
    ASSERT_EQ(grid.rows.size(), 1U);
    grid.rows[0].answer = Cell::wall;
    EXPECT_EQ(read_map(grid.text()).maze.map.cells.find_all(Cell::wall).size(), 33U);
}

TEST(NoGuesses, OnlyWhatALegendCanMendIsAskedAbout) {
    for (std::string const& file :
         {std::string{clean_grid}, doubtful_map("tiled-json.tmj"),
          doubtful_map("json-other-arrays.json"), std::string{"######\n#P.\tG#\n######\n"},
          std::string{"######\n#P\xDB\xDCG#\n######\n"}})
        EXPECT_FALSE(ForeignGrid::find(file)) << file;
}

TEST(NoGuesses, ALetterInBothCasesIsWarnedOfUntilALegendSpeaks) {
    std::string const file = doubtful_map("small-o-dots.txt");
    EXPECT_TRUE(reports(file, {warning_at(2, 3, "'O' (4) and 'o' (57) are both read as a flare")}));
    EXPECT_EQ(flawless("legend: o=.\n" + file).power_dots, 4);
    EXPECT_EQ(flawless("legend: o=o O=o\n" + file).power_dots, 61);

    std::string const ghosts = doubtful_map("small-p-ghost.txt");
    EXPECT_THAT(read_map(ghosts).problems.back().message,
                HasSubstr("'p' (1) and 'P' (1) are both read as the submarine's start"));
    EXPECT_EQ(ForeignGrid::find(ghosts).value_or(ForeignGrid{}).unanswered(), 4);
    EXPECT_EQ(flawless("legend: p=G i=G c=G\n" + ghosts).player_start.first, (Tile{6, 7}));
}

TEST(NoGuesses, ASizeIsNoName) {
    EXPECT_EQ(read_map(doubtful_map("size-line.txt"), "size-line").maze.map.name, "size-line");
    for (std::string const size : {"5 3\n", "5x3\n", "3, 5\n", "5\n3\n"})
        EXPECT_EQ(read_map(size + clean_grid, "file").maze.map.name, "file") << size;
    EXPECT_EQ(flawless(std::string{"2048\n"} + clean_grid).map.name, "2048");
}

TEST(NoGuesses, RowsThatTheLegendNamesAreRowsAlsoOnTop) {
    Maze const maze = read_map(doubtful_map("floor-rows-on-top.txt"), "file").maze;
    EXPECT_EQ(std::tuple(maze.width(), maze.height(), maze.map.name), std::tuple(13, 15, "file"));
    EXPECT_EQ(flawless(std::string{"legend: x=_\nxxxxx\n"} + clean_grid).height(), 4);
}

TEST(NoGuesses, NoLineAboveTheGridIsDroppedInSilence) {
    for (auto const& [lines, words] : {std::pair{"Pond\nby Ann\n", "is ignored"},
                                       {"Pond\n_____\n", "as wide as the grid"},
                                       {"Pond\nair 90\n", "start it with 'air:'"}})
        EXPECT_TRUE(reports(std::string{lines} + clean_grid, {warning_at(2, 1, words)})) << lines;
    EXPECT_TRUE(
        reports(std::string{"goal = survive 60\n"} + clean_grid, {error_at(1, 1, "'goal:'")}));
    EXPECT_EQ(flawless(std::string{"Light house\n"} + clean_grid).map.name, "Light house");
}

TEST(NoGuesses, MarksAmongEvenRowsAreCells) {
    for (std::string const row : {"W(P.)W\nW(.G)W\n", "W,P,.W\nW,G,.W\n", "W'P.'W\nW'.G'W\n"})
        EXPECT_THAT(only_error_of("WWWWWW\n" + row + "WWWWWW\n"), HasSubstr("6 x 4")) << row;
}

TEST(NoGuesses, AnotherKindOfFileIsCalledWhatItIs) {
    for (char const* const name : {"tiled-json.tmj", "tiled-base64.tmx"})
        EXPECT_THAT(only_error_of(doubtful_map(name)),
                    HasSubstr("Tiled; export its layer there as CSV"));
    for (std::string const legend : {"", "legend: 0=_ 1=# 2=. 3=o 4=G 5=P 9=# 11=#\n"})
        EXPECT_THAT(only_error_of(legend + doubtful_map("json-other-arrays.json")),
                    HasSubstr("JSON or code with 2 lists"));
    EXPECT_THAT(only_error_of(contents_of(checkout().shipped / "tests/store/samples/six.replay")),
                HasSubstr("this is a replay"));
    EXPECT_THAT(only_error_of(contents_of(checkout().assets() / "rules/six.toml")),
                HasSubstr("this is a rules file"));
    EXPECT_EQ(flawless("top = ['#', '#', '#', '#', '#']\nmid = ['#', 'P', '.', 'G', '#']\nlow = "
                       "['#', '#', '#', '#', '#']\n")
                  .height(),
              3);
}

TEST(NoGuesses, UnitsAndCommentsAreReadAsMeant) {
    Map const meant = flawless(std::string{"goal: survive 120\nair: 180\nlight: 5\nwater: "
                                           "kelp\ncolor: #102030\nghosts: eel\n"} +
                               clean_grid)
                          .map;
    for (std::string const keys :
         {"goal: survive 120s\nair: 180 s\nlight: 5 tiles\nwater: kelp\ncolor: #102030\nghosts: "
          "eel\n",
          "goal: Survive 2 min // long\nair: 180 seconds # each\nlight: 5#dim\nwater: kelp // "
          "green\n"
          "color: #102030 # dark\nghosts: eel // no shark\nlegend: #=# // walls\n"})
        EXPECT_EQ(flawless(keys + clean_grid).map, meant) << keys;
    EXPECT_EQ(flawless(std::string{"name: Reef #2 // old\n"} + clean_grid).map.name,
              "Reef #2 // old");
}

TEST(NoGuesses, TheEditorKeepsACommentAfterAValue) {
    std::string const file = std::string{"air: 90 s  // tight\nlight: 5 # dim\n"} + clean_grid;
    Map const before = flawless(file).map;
    Map after = before;
    after.air = 80;
    after.light = 0;
    EXPECT_EQ(rewrite_map(file, before, after),
              std::string{"air: 80  // tight\n// # dim\n"} + clean_grid);
}

} // namespace
} // namespace ghostreef
