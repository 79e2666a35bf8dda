#include "ghostreef/maze/routing/routes.hpp"
#include "ghostreef/nightmare/puzzle.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <set>
#include <tuple>
#include <vector>

namespace ghostreef {
namespace {

constexpr int introductory_puzzles = 4;

std::vector<Path> puzzle_files() {
    std::vector<Path> files{
        std::filesystem::directory_iterator{checkout().shipped_maps() / "nightmare"}, {}};
    std::ranges::sort(files);
    return files;
}

/// Every way that visits no tile twice is among those tried.
bool can_escape_without_turning_round(Maze const& maze) {
    std::vector<Puzzle> unfinished{Puzzle{maze}};
    std::set<std::tuple<int, Direction, int>> seen;
    while (!unfinished.empty()) {
        Puzzle const puzzle = unfinished.back();
        unfinished.pop_back();
        if (puzzle.status() == PuzzleStatus::escaped) return true;
        for (Direction const direction : all_directions) {
            if (puzzle.steps() > 0 && direction == opposite(puzzle.heading())) continue;
            Puzzle next = puzzle;
            if (next.step(direction) &&
                seen.emplace(maze.number(next.position()), direction, next.fuse()).second) {
                unfinished.push_back(next);
            }
        }
    }
    return false;
}

TEST(ShippedPuzzles, AreFifteenWalledMapsWithoutAWarning) {
    EXPECT_EQ(puzzle_files().size(), 15U);
    for (Path const& file : puzzle_files()) {
        CheckedMap const checked = load_map(file);
        Maze const& maze = checked.maze;
        auto const is_on_edge = [&](Tile tile) {
            return tile.x % (maze.width() - 1) == 0 || tile.y % (maze.height() - 1) == 0;
        };
        EXPECT_EQ(describe_problems(checked, file), "");
        EXPECT_TRUE(maze.is_puzzle) << file;
        EXPECT_LE(std::max(maze.width(), maze.height()), 21) << file;
        EXPECT_TRUE(std::ranges::none_of(maze.walkable, is_on_edge)) << file;
    }
}

TEST(ShippedPuzzles, NeverGetShorter) {
    int previous_par = 0;
    for (Path const& file : puzzle_files()) {
        int const par = Puzzle{load_sound_maze(file)}.par();
        EXPECT_GE(par, previous_par) << file;
        previous_par = par;
    }
}

TEST(ShippedPuzzles, InTheLaterOnesEveryDirectWayIsFatal) {
    std::vector<Path> const files = puzzle_files();
    for (Path const& file : files | std::views::drop(introductory_puzzles)) {
        Puzzle const puzzle{load_sound_maze(file)};
        Tile const exit = puzzle.maze().map.cells.find_all(Cell::exit).front();
        MazeRoute const direct =
            shortest_route(puzzle.maze(), puzzle.position(), exit).value_or(MazeRoute{});
        EXPECT_FALSE(direct.steps.empty()) << file;
        EXPECT_GT(puzzle.par(), std::ssize(direct.steps)) << file;
    }
}

TEST(ShippedPuzzles, OnlyInTheLaterOnesMustTheAnswerDoubleBack) {
    int number = 0;
    for (Path const& file : puzzle_files()) {
        bool const is_introductory = ++number <= introductory_puzzles;
        EXPECT_EQ(can_escape_without_turning_round(load_sound_maze(file)), is_introductory) << file;
    }
}

} // namespace
} // namespace ghostreef
