#include "map_problems.hpp"

#include <string>

namespace ghostreef {
namespace {

TEST(MapErrors, AnUnknownCharacterGetsALegendToFillIn) {
    EXPECT_TRUE(reports("######\n#P.XG#\n######\n", {error_at(2, 4, "'legend: X=?'")}));
    EXPECT_TRUE(reports("######\n#P.7G#\n######\n", {error_at(2, 4, "unknown character '7'")}));
    EXPECT_TRUE(reports("######\n#P.\u200BG#\n######\n", {error_at(2, 4, "U+200B")}));
    EXPECT_TRUE(reports("######\n#P.\tG#\n######\n", {error_at(2, 4, "use spaces")}));
}

TEST(MapErrors, AnUnknownCharacterInTheOuterWallIsNotAlsoAnOpening) {
    EXPECT_TRUE(reports("##+##\n#P.G#\n#####\n", {error_at(1, 3, "unknown character '+'")}));
}

TEST(MapErrors, NoGrid) {
    for (char const* const file : {"", "\n \n", "name: Empty\n// Soon\n", "Only some words\n"}) {
        EXPECT_TRUE(reports(file, {error_at(1, 1, "no grid")}));
    }
}

TEST(MapErrors, NoPlainText) {
    using namespace std::string_literals;
    EXPECT_TRUE(reports("PK\3\4\0\0####\n#.#"s, {error_at(1, 1, "not plain text")}));
    EXPECT_TRUE(reports("{\\rtf1\\ansi\n#####\\\n#P.G#\\\n}", {error_at(1, 1, "not plain text")}));
}

TEST(MapErrors, NoStart) {
    EXPECT_TRUE(reports("name: x\n####\n#.G#\n####\n", {error_at(2, 1, "put a 'P'")}));
}

TEST(MapStarts, TheSecondIsForACrew) {
    auto const second_start = [](std::string_view text) {
        CheckedMap const checked = read_map(text);
        EXPECT_TRUE(checked.problems.empty()) << text;
        EXPECT_EQ(checked.maze.player_start.first, (Tile{1, 1}));
        return checked.maze.second_start;
    };
    EXPECT_EQ(second_start("######\n#PP.G#\n######\n"), std::nullopt);
    EXPECT_EQ(second_start("######\n#P.PG#\n######\n"), (Spot{{3, 1}, {3, 1}}));
    EXPECT_EQ(second_start("#######\n#PPP.G#\n#######\n"), (Spot{{3, 1}, {3, 1}}));
    EXPECT_EQ(second_start("#######\n#P.PPG#\n#######\n"), (Spot{{3, 1}, {4, 1}}));
    EXPECT_EQ(second_start("####\n#P.#\n#PG#\n####\n"), (Spot{{1, 2}, {1, 2}}));
}

TEST(MapStarts, AThirdOrAWalledOffSecondIsLeftOutWithAWarning) {
    EXPECT_TRUE(reports("########\n#P.P.PG#\n########\n", {warning_at(2, 6, "further 'P'")}));
    std::string_view const walled_off = "#######\n#P.G#P#\n#######\n";
    EXPECT_TRUE(reports(walled_off, {warning_at(2, 6, "walled off")}));
    EXPECT_EQ(read_map(walled_off).maze.second_start, std::nullopt);
}

TEST(MapErrors, NoDotsOrDotsOutOfReach) {
    EXPECT_TRUE(reports("####\n#PG#\n####\n", {error_at(1, 1, "no dots")}));
    EXPECT_TRUE(reports("########\n#P.G#.o#\n########\n",
                        {error_at(2, 6, "reach this dot"), error_at(2, 7, "this power dot")}));
    EXPECT_TRUE(reports("#####\n#PoG#\n#####\n", {}));
}

TEST(MapErrors, GhostsWithNowhereToStart) {
    EXPECT_TRUE(
        reports("\nghosts: crab\n####\n#P.#\n####\n", {error_at(2, 1, "nowhere to start")}));
}

TEST(MapErrors, APuzzleMustBeSolvedWithFuseLeft) {
    EXPECT_TRUE(reports("########\n#P    E#\n########\n", {}));
    EXPECT_TRUE(reports("#########\n#P     E#\n#########\n", {error_at(2, 8, "no solution")}));
    EXPECT_TRUE(reports("fuse: 7\n#########\n#P     E#\n#########\n", {}));
    EXPECT_TRUE(reports("#############\n#P    R    E#\n#############\n", {}));
    EXPECT_TRUE(reports("##########\n#P     RE#\n##########\n", {error_at(2, 9, "no solution")}));
    EXPECT_TRUE(reports("#####\n#P#E#\n#####\n", {error_at(2, 4, "no solution")}));
}

TEST(MapWarnings, NoGhostsIsStillPlayable) {
    std::string const file = "####\n#P.#\n####\n";
    EXPECT_TRUE(reports(file, {warning_at(1, 1, "no ghosts")}));
    EXPECT_TRUE(read_map(file).ok());
}

TEST(MapWarnings, AStartForWhichThereIsNoGhostIsLeftOut) {
    EXPECT_TRUE(
        reports("###########\n#P.GGGGGGG#\n###########\n", {warning_at(2, 10, "only 6 ghosts")}));
    std::string const nine = "ghosts: eel\n#############\n#P.GGGGGGGGG#\n#############\n";
    EXPECT_TRUE(reports(nine, {warning_at(3, 12, "more than eight")}));
    EXPECT_EQ(read_map(nine).maze.ghost_starts.size(), 8U);
}

TEST(MapWarnings, MarksOutOfReachAreLeftOut) {
    std::string const file = "#########\n#P.G#GFA#\n#########\n";
    EXPECT_TRUE(reports(file, {warning_at(2, 6, "walled off"), warning_at(2, 7, "'F' cannot"),
                               warning_at(2, 8, "'A' cannot")}));
    Maze const maze = read_map(file).maze;
    EXPECT_THAT(maze.ghost_starts, testing::ElementsAre(Tile{3, 1}));
    EXPECT_EQ(maze.bonus, maze.player_start);
    EXPECT_THAT(maze.baits, testing::ElementsAre(Tile{1, 1}, Tile{3, 1}));
}

TEST(MapWarnings, ASecondBonus) {
    EXPECT_TRUE(reports("#######\n#PF.FG#\n#######\n", {warning_at(2, 5, "second 'F'")}));
}

TEST(MapWarnings, AnOpeningThatLeadsNowhereOnAnyEdge) {
    EXPECT_TRUE(reports("## ##\n#P.G#\n#####\n", {warning_at(1, 3, "leads nowhere")}));
    EXPECT_TRUE(reports("#####\n P.G#\n#####\n", {warning_at(2, 1, "leads nowhere")}));
    EXPECT_TRUE(reports("#####\n#P.G.\n#####\n", {warning_at(2, 5, "leads nowhere")}));
    EXPECT_TRUE(reports("#####\n#P.G#\n##.##\n", {warning_at(3, 3, "leads nowhere")}));
}

TEST(MapWarnings, AShortRowThatLetsPlayerOut) {
    EXPECT_TRUE(reports("#####\n#P.G#\n#...\n#####\n", {warning_at(3, 5, "shorter")}));
    EXPECT_TRUE(reports("###\n#P.G#\n#####\n", {warning_at(1, 4, "shorter")}));
}

TEST(MapWarnings, ALongRowThatLetsPlayerOut) {
    EXPECT_TRUE(reports("#####\n#P.G#\n#.....#\n#####\n", {warning_at(3, 6, "5 tiles long")}));
}

TEST(MapWarnings, AShortRowIsBlamedThoughAnotherIsLong) {
    EXPECT_TRUE(reports("#####\n#P.G\n#...#\n#....#\n#####\n",
                        {warning_at(2, 5, "shorter"), warning_at(4, 6, "longer")}));
}

TEST(MapWarnings, ATrimmedTunnelIsNotBlamedForALongRow) {
    EXPECT_TRUE(reports("#####\n P.G\n#...#\n#....#\n#####\n", {warning_at(4, 6, "longer")}));
}

TEST(MapWarnings, NoneForUnevenRowsThatKeepPlayerIn) {
    EXPECT_TRUE(reports("#####\n#P.G####\n#......#\n########\n", {}));
}

TEST(MapMessages, GiveThePlaceTheLineAndACaret) {
    CheckedMap const checked = read_map("// Mine\n\n  ######\n  #PG#.#\n  ######\n");
    ASSERT_EQ(checked.problems.size(), 1U);
    EXPECT_EQ(
        describe(checked.problems[0], "my.txt"),
        "my.txt:4:7: error: the submarine cannot reach this dot; remove it or open a way to it\n"
        "  #PG#.#\n"
        "      ^");
}

TEST(MapMessages, CountCharactersAndNotBytes) {
    EXPECT_TRUE(reports("legend: █=#\n██████\n█P.XG█\n██████\n", {error_at(3, 4, "'X'")}));
    EXPECT_TRUE(reports("\xEF\xBB\xBF##X##\r\n#P.G#\r\n##Y##\r\n",
                        {error_at(1, 3, "'X'"), error_at(3, 3, "'Y'")}));
}

TEST(MapMessages, PointIntoASpreadsheetsLine) {
    EXPECT_TRUE(reports("#,#,#,#,#,#\n#,P,.,X,G,#\n#,#,#,#,#,#\n", {error_at(2, 7, "'X'")}));
    EXPECT_TRUE(reports("#,#,#,#,#,#\n#,P,.,..,G,#\n#,#,#,#,#,#\n", {error_at(2, 7, "'..'")}));
}

TEST(MapMessages, ASpreadsheetsTopRowWithABadCellIsNoTitle) {
    EXPECT_THAT(read_map("#,##,#,#,#\n#,P,.,G,#\n#,#,#,#,#\n").problems,
                testing::Contains(testing::Field(&Problem::message, testing::HasSubstr("'##'"))));
}

TEST(MapMessages, BlameAColumnOfNotesInASpreadsheet) {
    EXPECT_TRUE(reports("#,#,#,#,#,top\n#,P,.,G,#,hall\n#,#,#,#,#,end\n",
                        {error_at(1, 11, "cell 'top'"), error_at(2, 11, "cell 'hall'"),
                         error_at(3, 11, "cell 'end'")}));
}

TEST(MapMessages, ComeAllInOneRunInTheOrderOfTheFile) {
    EXPECT_TRUE(reports("nmae: x\ncolor: 1\n#######\n#PX.#.#\n#######\n",
                        {warning_at(1, 1, "'name'"), error_at(2, 8, "bad value"),
                         warning_at(3, 1, "no ghosts"), error_at(4, 3, "'X'"),
                         error_at(4, 6, "cannot reach")}));
    EXPECT_TRUE(reports("#####\n#-.-#\n#####\n",
                        {error_at(1, 1, "no start"), error_at(2, 4, "second door")}));
}

TEST(MapMessages, FoldLikeOnesTogetherAndKeepTheirTiles) {
    std::string const file = "########\n#P.GXXX#\n########\n";
    ASSERT_TRUE(reports(file, {error_at(2, 5, "'X' (3)")}));
    EXPECT_THAT(read_map(file).problems[0].tiles,
                testing::ElementsAre(Tile{4, 1}, Tile{5, 1}, Tile{6, 1}));
}

TEST(MapMessages, AreTheSameForAMapInNoFile) {
    CheckedMap const from_file = read_map("#######\n#P.G#.#\n#######\n");
    CheckedMap const from_editor = check_map(from_file.maze.map);
    ASSERT_EQ(from_editor.problems.size(), 1U);
    EXPECT_EQ(from_editor.problems[0].message, from_file.problems.at(0).message);
    EXPECT_THAT(from_editor.problems[0].tiles, testing::ElementsAre(Tile{5, 1}));
}

} // namespace
} // namespace ghostreef
