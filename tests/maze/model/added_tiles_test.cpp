#include "map_problems.hpp"

#include <string>

namespace ghostreef {
namespace {

using testing::HasSubstr;

/// A corridor between walls, on the file's second line.
std::string corridor(std::string const& tiles) {
    std::string const wall(tiles.size() + 2, '#');
    return wall + "\n#" + tiles + "#\n" + wall + '\n';
}

TEST(AddedTiles, AreReadInEitherCaseAndThroughALegend) {
    Map const map = flawless("#######\n#PKG|.#\n#.###v#\n#..!..#\n#######\n").map;
    EXPECT_EQ((map.cells[{5, 2}]), Cell::current_down);
    EXPECT_EQ(flawless("#######\n#PkG|.#\n#.###V#\n#..!..#\n#######\n").map, map);
    EXPECT_EQ(
        flawless("legend: 1=K D=| d=v *=!\n#######\n#P1GD.#\n#.###d#\n#..*..#\n#######\n").map,
        map);
}

TEST(AddedTiles, YieldToALegendInEitherCase) {
    Map const plain = flawless(clean_grid).map;
    EXPECT_EQ(flawless("legend: |=# @=P !=. &=G\n#####\n|@!&|\n#####\n").map, plain);
    EXPECT_EQ(flawless("legend: k=# V=.\nKKKKK\nKPvGK\nKKKKK\n").map, plain);
    Map const mixed = flawless("legend: k=#\nKKKKKK\nKP!.GK\nKKKKKK\n").map;
    EXPECT_EQ(mixed, flawless(corridor("P!.G")).map);
}

TEST(AddedTiles, AreNoRowAboveOrBelowAGridThatPlaysWithoutThem) {
    Grid<Cell> const plain = flawless(clean_grid).map.cells;
    for (std::string const line :
         {"<< v. >>", "Go.!", "@ K.O. @", "^^^^^^^", "|||", "<=>", "&.&"}) {
        for (std::string const& file : {line + '\n' + clean_grid, clean_grid + line}) {
            CheckedMap const checked = read_map(file);
            EXPECT_TRUE(checked.ok()) << file;
            EXPECT_EQ(checked.maze.map.cells, plain) << file;
        }
    }
}

TEST(AddedTiles, SurviveWritingWhereTheyCouldPassForATitle) {
    Map map = flawless(corridor("P.G")).map;
    for (int x = 0; x < 4; ++x) map.cells[{x, 0}] = Cell::sonar;
    EXPECT_EQ(read_map(write_map(map)).maze.map, map);
    EXPECT_EQ(read_recorded_map(write_map(map)).maze.map, map);
}

TEST(AddedTiles, CanBePaintedIntoAFileWhoseLegendTookTheirCharacters) {
    std::string const file = "// mine\nlegend: k=#\nkkkkkk\nkP..Gk\nkkkkkk\n";
    Map const before = flawless(file).map;
    Map after = before;
    after.cells[{2, 1}] = Cell::key;
    after.air = 30;
    EXPECT_EQ(rewrite_map(file, before, after),
              "// mine\n// legend: k=#\nair: 30\n" + corridor("PK.G"));
}

TEST(AddedTiles, ThatDrawAnotherGamesWallsAreUnknownCells) {
    EXPECT_TRUE(reports("#####\n|P.G|\n#####\n", {error_at(2, 1, "'legend: |=#'")}));
    EXPECT_TRUE(reports("@@@@@\n@P.G@\n@@@@@\n", {error_at(1, 1, "'legend: @=?'")}));
    EXPECT_THAT(read_map("+---+\n|P.G|\n+---+\n").problems.at(0).message,
                HasSubstr("'legend: +=? -=? |=?'"));
}

TEST(AddedKeys, AreRead) {
    Map const map =
        flawless(
            std::string{"Goal: Survive 60\nair: 120\nlight: 5\nwater: Kelp\nnote: Stay: alive!\n"} +
            clean_grid)
            .map;
    EXPECT_EQ(map.goal, (Goal{Goal::Kind::survive, 60}));
    EXPECT_EQ(map.air, 120);
    EXPECT_EQ(map.light, 5);
    EXPECT_EQ(map.water, Water::kelp);
    EXPECT_EQ(map.note, "Stay: alive!");
    EXPECT_EQ(flawless("goal: ghosts 6\n" + corridor("PoG")).map.goal,
              (Goal{Goal::Kind::ghosts, 6}));
    EXPECT_EQ(flawless(std::string{"goal: pearls\n"} + clean_grid).map.goal, Goal{});
}

TEST(AddedKeys, WithABadValueAreErrorsUnlessTheyChangeNothingInPlay) {
    for (std::string const line :
         {"goal: eat it all", "goal: survive", "goal: survive 0", "goal: ghosts 1000",
          "goal: pearls 3", "goal: survive 60 tiles", "air: fresh", "air: 3601", "air: 61 min",
          "air: 1.5", "light: -1", "light: 5 s", "water: salty"}) {
        Severity const severity = line.starts_with("water") ? Severity::warning : Severity::error;
        Place const place{1, static_cast<int>(line.find(' ')) + 2};
        EXPECT_TRUE(reports(line + '\n' + clean_grid, {{severity, place, "is a bad value"}}))
            << line;
        EXPECT_EQ(read_map(line + '\n' + clean_grid).maze.map, flawless(clean_grid).map);
    }
}

TEST(TileChecks, AWhirlpoolNeedsExactlyOneTwin) {
    EXPECT_TRUE(reports(corridor("@P.G&"),
                        {error_at(2, 2, "add a second '@'"), error_at(2, 6, "add a second '&'")}));
    EXPECT_TRUE(reports(corridor("@P@.G@"), {error_at(2, 7, "there are 3 of '@'")}));
}

TEST(TileChecks, KeysAndGatesNeedEachOther) {
    EXPECT_TRUE(reports(corridor("PG|."), {error_at(2, 4, "gate has no key")}));
    EXPECT_TRUE(reports(corridor("PGK."), {warning_at(2, 4, "key has no gate")}));
    EXPECT_TRUE(reports(corridor("KPG|.K"), {error_at(2, 7, "key is behind a gate")}));
    EXPECT_TRUE(reports(corridor("PG|.#K"), {error_at(2, 7, "cannot reach this key")}));
}

TEST(TileChecks, NameAPlaceThatCanBeEnteredAndNotLeft) {
    EXPECT_TRUE(reports(corridor("PG.>."), {error_at(2, 5, "entered and not left; give")}));
    EXPECT_TRUE(reports("#######\n#PK>..#\n#G###|#\n#.....#\n#######\n",
                        {error_at(2, 4, "not left while the gates are shut")}));
    EXPECT_TRUE(reports(corridor("PKG|>."), {error_at(2, 6, "entered and not left; give")}));
    EXPECT_TRUE(reports(corridor("PG.@#@"), {error_at(2, 7, "entered and not left")}));
}

TEST(TileChecks, NameWhatLiesUpstreamOrOutOfReach) {
    EXPECT_TRUE(reports(corridor("PG.<."), {warning_at(2, 5, "does nothing"),
                                            error_at(2, 6, "cannot reach this dot")}));
    EXPECT_TRUE(
        reports("ghosts: none\n" + corridor("P@#.@."), {warning_at(3, 5, "in the instant")}));
}

TEST(TileChecks, SeeThatEveryGhostCanMoveAndGetHome) {
    EXPECT_TRUE(reports(corridor("PK.|G"),
                        {error_at(2, 6, "cannot move from here while the gates are shut")}));
    EXPECT_TRUE(reports("#######\n#PK.<G#\n#.###|#\n#.....#\n#######\n",
                        {error_at(2, 2, "never get home while the gates are shut")}));
    EXPECT_TRUE(reports(corridor("P@#G@."), {error_at(2, 2, "never get home")}));
    EXPECT_TRUE(reports("#######\n#P.>..#\n#.#-#.#\n#.# #.#\n#.###.#\n#.....#\n#######\n",
                        {error_at(2, 4, "come out of the house here")}));
}

TEST(GoalChecks, AHuntNeedsAFlareAndAGhostThatFearsIt) {
    EXPECT_TRUE(reports("goal: ghosts 2\n" + corridor("P.G"), {error_at(1, 1, "needs a flare")}));
    EXPECT_TRUE(reports("ghosts: none\ngoal: ghosts 2\n" + corridor("Po"),
                        {error_at(2, 1, "needs ghosts")}));
    EXPECT_TRUE(reports("ghosts: puffer\ngoal: ghosts 2\n" + corridor("PoG"),
                        {error_at(2, 1, "fears a flare")}));
    EXPECT_TRUE(reports("ghosts: puffer eel\ngoal: ghosts 2\n" + corridor("PoG"), {}));
}

TEST(GoalChecks, SurvivingNeedsNoDotsButRoomAndAir) {
    EXPECT_TRUE(reports("goal: survive 9\nghosts: none\n" + corridor("P"),
                        {error_at(4, 2, "cannot move")}));
    EXPECT_TRUE(reports("goal: survive 9\nair: 9\n" + corridor("P G"), {}));
    EXPECT_TRUE(reports("goal: survive 9\nair: 8\n" + corridor("P G"),
                        {warning_at(1, 1, "outlasts the air")}));
}

TEST(GoalChecks, APuzzleRefusesTheTilesAndIgnoresTheKeys) {
    EXPECT_TRUE(reports(corridor("P>E"), {error_at(2, 3, "a puzzle can have no current")}));
    EXPECT_TRUE(reports("air: 5\n" + corridor("P E"), {warning_at(2, 1, "a puzzle ignores")}));
}

} // namespace
} // namespace ghostreef
