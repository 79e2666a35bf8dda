#include "ghostreef/nightmare/puzzle.hpp"

#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/routing/fuse.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace ghostreef {
namespace {

Puzzle side_pocket() {
    return Puzzle{maze_from("###########\n"
                            "#P       E#\n"
                            "#####R#####\n"
                            "###########\n")};
}

void walk(Puzzle& puzzle, Direction direction, int steps) {
    for (int i = 0; i < steps; ++i) ASSERT_TRUE(puzzle.step(direction));
}

void follow_hints(Puzzle& puzzle) {
    while (std::optional<Direction> const hint = puzzle.hint()) ASSERT_TRUE(puzzle.step(*hint));
}

TEST(Puzzle, AStepBurnsTheFuseAndAWallIsNoStep) {
    Puzzle puzzle = side_pocket();
    EXPECT_FALSE(puzzle.step(Direction::up));
    EXPECT_TRUE(puzzle.step(Direction::right));
    EXPECT_TRUE(puzzle.step(Direction::left));
    EXPECT_EQ(puzzle.steps(), 2);
    EXPECT_EQ(puzzle.trail(), (std::vector<Footprint>{{{1, 1}, Direction::right, 6},
                                                      {{2, 1}, Direction::right, 5},
                                                      {{1, 1}, Direction::left, 4}}));
}

TEST(Puzzle, AResetFillsTheFuseEveryTime) {
    Puzzle puzzle = side_pocket();
    walk(puzzle, Direction::right, 4);
    for (int visit = 0; visit < 2; ++visit) {
        walk(puzzle, Direction::down, 1);
        EXPECT_EQ(puzzle.fuse(), puzzle.full_fuse());
        walk(puzzle, Direction::up, 1);
    }
}

TEST(Puzzle, KnowsThatNoWayIsLeftBeforeItExplodes) {
    Puzzle puzzle = side_pocket();
    walk(puzzle, Direction::right, 4);
    EXPECT_TRUE(puzzle.has_way_out());
    walk(puzzle, Direction::right, 1);
    EXPECT_FALSE(puzzle.has_way_out());
    EXPECT_EQ(puzzle.hint(), std::nullopt);
    EXPECT_EQ(puzzle.status(), PuzzleStatus::playing);
    walk(puzzle, Direction::right, 1);
    EXPECT_EQ(puzzle.status(), PuzzleStatus::exploded);
    EXPECT_FALSE(puzzle.step(Direction::right));
}

TEST(Puzzle, ExplodesOnAnExitOrAResetWithNoFuseLeft) {
    for (Direction const last_step : {Direction::right, Direction::left}) {
        Puzzle puzzle{maze_from("fuse: 3\n#####\n#RPE#\n## ##\n#####\n")};
        walk(puzzle, Direction::down, 1);
        walk(puzzle, Direction::up, 1);
        walk(puzzle, last_step, 1);
        EXPECT_EQ(puzzle.status(), PuzzleStatus::exploded);
    }
}

TEST(Puzzle, HintsLeadOutAtPar) {
    Puzzle puzzle = side_pocket();
    follow_hints(puzzle);
    EXPECT_EQ(puzzle.status(), PuzzleStatus::escaped);
    EXPECT_EQ(puzzle.steps(), 10);
    EXPECT_EQ(puzzle.par(), 10);
    EXPECT_FALSE(puzzle.step(Direction::left));
}

TEST(Puzzle, UndoAndRestartTakeBackEvenAnExplosion) {
    Puzzle puzzle = side_pocket();
    walk(puzzle, Direction::right, 6);
    EXPECT_TRUE(puzzle.undo());
    EXPECT_EQ(puzzle.status(), PuzzleStatus::playing);
    EXPECT_EQ(puzzle.fuse(), 1);
    puzzle.restart();
    EXPECT_EQ(puzzle.trail(), side_pocket().trail());
    EXPECT_FALSE(puzzle.undo());
}

TEST(Puzzle, StarsFallAsStepsPassPar) {
    Puzzle const puzzle = side_pocket();
    EXPECT_EQ(puzzle.stars_for(10), 3);
    EXPECT_EQ(puzzle.stars_for(11), 2);
    EXPECT_EQ(puzzle.stars_for(15), 2);
    EXPECT_EQ(puzzle.stars_for(16), 1);
}

TEST(Puzzle, ADoubleStartUsesItsFirstTile) {
    EXPECT_EQ(Puzzle{maze_from("#####\n#PPE#\n#####\n")}.par(), 2);
}

TEST(Puzzle, RefusesAMazeWithoutAWayOut) {
    EXPECT_THROW(Puzzle{lagoon_maze()}, std::invalid_argument);
    EXPECT_THROW(Puzzle{read_map("###\n#E#\n###\n").maze}, std::invalid_argument);
}

TEST(Puzzle, ParAndHintsAgreeWithTheSolverOnRandomMapsThatWrap) {
    constexpr std::string_view mix = "###      R";
    Random random{1};
    int solved = 0;
    for (int i = 0; i < 300; ++i) {
        Map map;
        map.fuse = 1 + random.below(8);
        map.cells = {9, 7};
        map.cells.for_each_tile([&](Tile tile) { map.cells[tile] = Cell{mix[random.below(10)]}; });
        map.cells[{0, 0}] = Cell::player;
        map.cells[{4, 3}] = map.cells[{6, 4}] = Cell::exit;
        Maze const maze = check_map(map).maze;
        std::optional<int> const par = fewest_fuse_steps(maze);
        ASSERT_EQ(EscapeTable{maze}.steps(0, map.fuse), par);
        if (!par) continue;
        Puzzle puzzle{maze};
        follow_hints(puzzle);
        EXPECT_EQ(puzzle.status(), PuzzleStatus::escaped);
        EXPECT_EQ(puzzle.steps(), par);
        ++solved;
    }
    EXPECT_GT(solved, 50);
}

} // namespace
} // namespace ghostreef
