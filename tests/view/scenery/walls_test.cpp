#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/scenery/walls.hpp"
#include "pictures.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

constexpr int wall_tile = 16;

/// Walls at random, which gives every shape: thin, thick, lone and touching at a corner.
Maze scattered_walls(std::uint64_t seed, Rgb color) {
    Random random{seed};
    Map map;
    map.color = color;
    map.cells = {18, 14};
    map.cells.for_each_tile(
        [&](Tile tile) { map.cells[tile] = random.below(2) == 0 ? Cell::wall : Cell::floor; });
    return check_map(map).maze;
}

Rect square_of(Tile tile) {
    return {tile.x * wall_tile, tile.y * wall_tile, wall_tile, wall_tile};
}

TEST(Walls, AreSolidAndLeaveTheMiddleOfEveryLaneClear) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Maze const maze = scattered_walls(seed, {232, 131, 107});
        Grid<Cell> const& cells = maze.map.cells;
        std::vector<Tile> const walls = cells.find_all(Cell::wall);
        Tile const corner{std::ranges::min(walls, {}, &Tile::x).x - 1, walls.front().y - 1};
        Image const image = paint_tiles(Cell::wall, walls, wall_tile, maze.map.color);
        cells.for_each_tile([&](Tile tile) {
            bool const is_wall = cells[tile] == Cell::wall;
            Rect const middle = square_of(tile - corner).inset(is_wall ? 6 : 5);
            for (Color const color : colors_in(image, middle))
                ASSERT_EQ(color.alpha, is_wall ? 255 : 0)
                    << seed << ": " << tile.x << ',' << tile.y;
        });
    }
}

TEST(Walls, CatchTheLightOnEverySide) {
    std::vector<Tile> block;
    Grid<char>{6, 6}.for_each_tile([&](Tile tile) { block.push_back(tile); });
    Image const image = paint_tiles(Cell::wall, block, wall_tile, {232, 131, 107});
    constexpr Rect wall{wall_tile, wall_tile, 6 * wall_tile, 6 * wall_tile};
    int const inside = brightness(average(image, wall.inset(wall_tile)));
    auto const [x, y, width, height] = wall.inset(2);
    for (Rect const lip : {Rect{x, y, width, 3}, Rect{x, y + height - 3, width, 3},
                           Rect{x, y, 3, height}, Rect{x + width - 3, y, 3, height}})
        EXPECT_GT(brightness(average(image, lip)), inside * 3 / 2) << lip.x << ',' << lip.y;
}

TEST(Walls, TakeTheHueOfTheMapButNeverGlare) {
    auto const tone = [](Rgb color) {
        Image const image = paint_scenery(scattered_walls(1, color), wall_tile);
        for (Color const pixel : colors_in(image, whole_of(image)))
            EXPECT_LT(brightness(pixel), brightness(ink::pearl) - 30) << color_code(color);
        return average(image, whole_of(image));
    };
    Color const grey = tone({255, 255, 255});
    EXPECT_GT(tone({255, 0, 0}).red, grey.red + 5);
    // Walls are as light in any colour, so green shows mostly as a want of red.
    Color const green = tone({0, 255, 0});
    EXPECT_GT(green.green - green.red, grey.green - grey.red + 5);
    EXPECT_GT(tone({33, 33, 255}).blue, grey.blue + 5);
    EXPECT_EQ(tone({0, 0, 0}), grey);
}

TEST(Walls, FollowFromTheGridAlone) {
    Maze const maze = lagoon_maze();
    Map renamed = maze.map;
    renamed.name = "Another";
    for (Tile const dot : renamed.cells.find_all(Cell::power_dot)) renamed.cells[dot] = Cell::dot;
    EXPECT_EQ(paint_scenery(maze, 9).pixels, paint_scenery(check_map(renamed).maze, 9).pixels);
}

TEST(Walls, CloseAnEdgeThatDoesNotWrapAndLeaveOpenOneThatDoes) {
    EXPECT_EQ(wall_margin(lagoon_maze()), 0);
    Maze const maze = maze_from("color: #ff0000\n#####\n.P..#\n#.###\n.....\n#####\n");
    ASSERT_EQ(wall_margin(maze), 1);
    Image const image = paint_scenery(maze, wall_tile);
    EXPECT_EQ(image.size, (Size{7 * wall_tile, 7 * wall_tile}));
    EXPECT_FALSE(is_water(average(image, square_of({0, 2}).inset(5))));
    EXPECT_TRUE(is_water(average(image, square_of({0, 4}).inset(5))));
}

TEST(Walls, OfAHouseAreTimberWhateverItsShapeAndItsDoor) {
    struct Example {
        char const* grid;
        Tile plank;
        Tile hatch;
    };
    for (auto const [grid, plank, hatch] : {
             Example{"#########\n#P......#\n###-#####\n#     ###\n#########\n", {4, 2}, {3, 2}},
             Example{
                 "########\n########\n#P#   ##\n#.-   ##\n#.#   ##\n########\n", {4, 1}, {2, 3}},
             Example{"########\n##   #P#\n##   -.#\n##  ##.#\n########\n", {1, 1}, {5, 2}},
             Example{"#######\n#     #\n#     #\n###-###\n#P....#\n#######\n", {4, 0}, {3, 3}},
         }) {
        Maze const maze = maze_from(std::string{"color: #2121ff\n"} + grid);
        Image const image = paint_scenery(maze, wall_tile);
        // Among blue rock, only timber and brass have more red than blue.
        for (Tile const tile : {plank, hatch}) {
            EXPECT_GT(
                std::ranges::count_if(colors_in(image, square_of(tile)),
                                      [](Color color) { return color.red > color.blue + 15; }),
                wall_tile * 2)
                << grid << tile.x << ',' << tile.y;
        }
        Color const hold =
            average(image, square_of(maze.house.value_or(House{}).hall.first).inset(4));
        EXPECT_LT(brightness(hold), 60) << grid;
    }
}

} // namespace
} // namespace ghostreef
