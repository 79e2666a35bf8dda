#include "ghostreef/mazegen/generator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ghostreef {
namespace {

constexpr std::uint64_t seeds_to_build = 12;

std::vector<GeneratedMaze> mazes_of_both_shapes() {
    std::vector<GeneratedMaze> mazes;
    for (std::uint64_t seed = 1; seed <= seeds_to_build; ++seed) {
        mazes.push_back(generate_maze(seed, MazeShape::tall));
        mazes.push_back(generate_maze(seed, MazeShape::reef));
    }
    return mazes;
}

bool piece_fits(DroppedPiece const& piece, PiecePose pose, Grid<WellCell> const& well) {
    return std::ranges::all_of(piece.shape, [&](Tile about_pivot) {
        Tile const cell = cell_in_pose(about_pivot, pose);
        return cell.y < 0 ? well.contains({cell.x, 0}) : well.holds(cell, WellCell::empty);
    });
}

void expect_free_fall(DroppedPiece const& piece, Grid<WellCell> const& well) {
    PiecePose pose = piece.waypoints.front();
    for (Tile const cell : piece.shape) EXPECT_LT(cell_in_pose(cell, pose).y, 0);
    for (PiecePose const next : piece.waypoints) {
        ASSERT_LE(
            int{next.x != pose.x} + int{next.y != pose.y} + int{next.rotation != pose.rotation}, 1);
        ASSERT_GE(next.y, pose.y);
        while (pose != next) {
            pose = {pose.x + std::clamp(next.x - pose.x, -1, 1), std::min(pose.y + 1, next.y),
                    next.rotation};
            ASSERT_TRUE(piece_fits(piece, pose, well));
        }
    }
    ++pose.y;
    EXPECT_FALSE(piece_fits(piece, pose, well)) << "it hangs in the air";
}

void expect_pieces_fill_well(GeneratedMaze const& maze) {
    SCOPED_TRACE(maze.map.name);
    Grid<WellCell> well{maze.layout.columns, maze.layout.rows};
    for (Tile const cell : maze.house_cells) well[cell] = WellCell::filled;
    for (DroppedPiece const& piece : maze.pieces) {
        expect_free_fall(piece, well);
        for (Tile const cell : piece.shape) {
            well[cell_in_pose(cell, piece.waypoints.back())] = WellCell::filled;
        }
    }
    EXPECT_TRUE(well.find_all(WellCell::empty).empty());
}

bool is_outer_or_house_wall(GeneratedMaze const& maze, Tile tile) {
    Grid<Cell> const& cells = maze.map.cells;
    Tile const first = maze.house_cells.front();
    Tile const last = maze.house_cells.back();
    bool const is_house = tile.x >= maze.layout.column(first.x).first - 1 &&
                          tile.y >= maze.layout.row(first.y).first &&
                          tile.x < maze.layout.column(last.x + 1).first &&
                          tile.y < maze.layout.row(last.y + 1).first;
    return is_house || tile.x == 0 || tile.y == 0 || tile.x == cells.width() - 1 ||
           tile.y == cells.height() - 1;
}

TEST(BuildingPlans, PiecesFallFreelyAndFillTheWell) {
    for (GeneratedMaze const& maze : mazes_of_both_shapes()) expect_pieces_fill_well(maze);
}

TEST(ManySeeds, GiveReefsWhosePiecesAllFallFreely) {
    for (std::uint64_t seed = 1001; seed <= 1300; ++seed) {
        expect_pieces_fill_well(generate_maze(seed, MazeShape::reef));
    }
}

TEST(BuildingPlans, EachWallButTheOuterOneAndTheHouseComesFromOnePiece) {
    for (GeneratedMaze const& maze : mazes_of_both_shapes()) {
        Grid<int> cover{maze.layout.width(), maze.layout.height()};
        for (DroppedPiece const& piece : maze.pieces) {
            for (Tile const tile : piece.walls) ++cover[tile];
        }
        cover.for_each_tile([&](Tile tile) {
            bool const is_wall = maze.map.cells[tile] == Cell::wall;
            EXPECT_EQ(cover[tile], int{is_wall && !is_outer_or_house_wall(maze, tile)});
        });
    }
}

TEST(BuildingPlans, APieceComesToRestOnItsOwnWalls) {
    for (GeneratedMaze const& maze : mazes_of_both_shapes()) {
        for (DroppedPiece const& piece : maze.pieces) {
            for (Tile const about_pivot : piece.shape) {
                auto const [x, y] = cell_in_pose(about_pivot, piece.waypoints.back());
                Tile const corner{maze.layout.column(x).first, maze.layout.row(y).first};
                EXPECT_EQ(std::ranges::count(piece.walls, corner), 1);
            }
        }
    }
}

TEST(WellLayout, SpansFollowEachOtherFromAboveTheWell) {
    constexpr WellLayout layout{
        .columns = 5, .rows = 9, .is_mirrored = true, .narrow_column = 1, .tall_row = 0};
    EXPECT_EQ(layout.row(-1), (TileSpan{-1, 3}));
    EXPECT_EQ(layout.row(0), (TileSpan{2, 4}));
    EXPECT_EQ(layout.row(1), (TileSpan{6, 3}));
    EXPECT_EQ(layout.column(1), (TileSpan{5, 2}));
    EXPECT_EQ(layout.column(4), (TileSpan{13, 3}));
    EXPECT_EQ(layout.width(), 14);
    EXPECT_EQ(layout.height(), 31);
}

} // namespace
} // namespace ghostreef
