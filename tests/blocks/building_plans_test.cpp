#include "ghostreef/blocks/generator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ghostreef {
namespace {

constexpr std::uint64_t seeds_to_build = 12;

Grid<WellCell> well_with_house() {
    Grid<WellCell> well{WellLayout::columns, WellLayout::rows};
    well[{3, 3}] = well[{4, 3}] = well[{3, 4}] = well[{4, 4}] = WellCell::filled;
    return well;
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

void count_cover(std::vector<WallRect> const& rectangles, Grid<int>& cover) {
    for (auto const [x, y, width, height] : rectangles) {
        for (int i = 0; i < width * height; ++i) ++cover[{x + i % width, y + i / width}];
    }
}

TEST(BuildingPlans, PiecesFallFreelyAndFillTheWell) {
    for (std::uint64_t seed = 1; seed <= seeds_to_build; ++seed) {
        Grid<WellCell> well = well_with_house();
        for (DroppedPiece const& piece : generate_maze(seed).pieces) {
            expect_free_fall(piece, well);
            for (Tile const cell : piece.shape) {
                well[cell_in_pose(cell, piece.waypoints.back())] = WellCell::filled;
            }
        }
        EXPECT_TRUE(well.find_all(WellCell::empty).empty());
    }
}

TEST(BuildingPlans, RectanglesCoverEachWallOfTheLeftHalfOnce) {
    for (std::uint64_t seed = 1; seed <= seeds_to_build; ++seed) {
        GeneratedMaze const maze = generate_maze(seed);
        Grid<int> cover{WellLayout::maze_width, WellLayout::maze_height};
        count_cover(maze.house_walls, cover);
        count_cover(maze.outer_walls, cover);
        for (DroppedPiece const& piece : maze.pieces) count_cover(piece.walls, cover);
        cover.for_each_tile([&](Tile tile) {
            EXPECT_EQ(cover[tile], int{tile.x < 14 && maze.map.cells[tile] == Cell::wall});
        });
    }
}

TEST(BuildingPlans, APieceComesToRestOnItsOwnWalls) {
    GeneratedMaze const maze = generate_maze(1);
    for (DroppedPiece const& piece : maze.pieces) {
        Grid<int> cover{WellLayout::maze_width, WellLayout::maze_height};
        count_cover(piece.walls, cover);
        for (Tile const about_pivot : piece.shape) {
            auto const [x, y] = cell_in_pose(about_pivot, piece.waypoints.back());
            EXPECT_TRUE(cover.holds({maze.layout.column(x).first, maze.layout.row(y).first}, 1));
        }
    }
}

TEST(WellLayout, SpansFollowEachOtherFromAboveTheWell) {
    constexpr WellLayout layout{.narrow_column = 1, .tall_row = 0};
    EXPECT_EQ(layout.row(-1), (TileSpan{-1, 3}));
    EXPECT_EQ(layout.row(0), (TileSpan{2, 4}));
    EXPECT_EQ(layout.row(1), (TileSpan{6, 3}));
    EXPECT_EQ(layout.column(1), (TileSpan{5, 2}));
    EXPECT_EQ(layout.column(4), (TileSpan{13, 3}));
}

} // namespace
} // namespace ghostreef
