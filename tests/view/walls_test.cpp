#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/view/walls.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

int light_at(Image const& image, int x, int y) {
    return static_cast<int>(image[{x, y}] & 0xFFU);
}

/// Walls at random, which gives every shape: thin, thick, lone and touching at a corner.
Maze scattered_walls(std::uint64_t seed) {
    Random random{seed};
    Map map;
    map.cells = {20, 20};
    map.cells.for_each_tile(
        [&](Tile tile) { map.cells[tile] = random.below(5) < 3 ? Cell::wall : Cell::floor; });
    return check_map(map).maze;
}

/// The largest change of light between the two sides of any border between tiles.
int largest_step_at_a_border(Image const& image, int tile) {
    int largest = 0;
    for (int border = tile; border < image.size.width; border += tile) {
        for (int along = 0; along < image.size.width; ++along) {
            largest = std::max(
                {largest,
                 std::abs(light_at(image, border - 1, along) - light_at(image, border, along)),
                 std::abs(light_at(image, along, border - 1) - light_at(image, along, border))});
        }
    }
    return largest;
}

TEST(Walls, MeetWithoutASeamAtAnySize) {
    for (int const tile : {16, 23, 60}) {
        EXPECT_LE(
            largest_step_at_a_border(paint_walls(scattered_walls(tile), tile, ink::white), tile),
            24)
            << tile;
    }
}

TEST(Walls, LeaveTheFloorBlackAndOutlineEveryWallBesideIt) {
    constexpr int tile = 16;
    Maze const maze = scattered_walls(1);
    Image const image = paint_walls(maze, tile, ink::white);
    Grid<Cell> const& cells = maze.map.cells;
    cells.for_each_tile([&](Tile at) {
        int brightest = 0;
        for (int i = 0; i < tile * tile; ++i)
            brightest = std::max(brightest,
                                 light_at(image, at.x * tile + i % tile, at.y * tile + i / tile));
        bool const beside_floor = std::ranges::any_of(all_directions, [&](Direction side) {
            return cells.holds(at + offset(side), Cell::floor);
        });
        if (cells[at] == Cell::floor) {
            EXPECT_EQ(brightest, 0) << at.x << ',' << at.y;
        } else if (beside_floor) {
            EXPECT_GE(brightest, 250) << at.x << ',' << at.y;
        }
    });
}

TEST(Walls, OfASymmetricMazeAreSymmetric) {
    Image const image =
        paint_walls(maze_from("#######\n#..P..#\n#.###.#\n#..#..#\n#######"), 17, ink::white);
    int largest = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            largest = std::max(largest, std::abs(light_at(image, x, y) -
                                                 light_at(image, image.size.width - 1 - x, y)));
        }
    }
    EXPECT_LE(largest, 1);
}

TEST(Walls, CloseAnEdgeThatDoesNotWrap) {
    EXPECT_EQ(wall_margin(lagoon_maze()), 0);
    Maze const open_sided = maze_from("####\n.P.#\n####\n");
    ASSERT_EQ(wall_margin(open_sided), 1);
    Image const image = paint_walls(open_sided, 16, ink::white);
    EXPECT_EQ(image.size, (Size{6 * 16, 5 * 16}));
    EXPECT_GE(light_at(image, 11, 2 * 16 + 8), 250);
}

} // namespace
} // namespace ghostreef
