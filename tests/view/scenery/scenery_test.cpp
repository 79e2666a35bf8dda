#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "pictures.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

using DrawScenery = void (*)(Canvas&, Camera const&, Maze const&);

void draw_framed(Canvas& canvas, DrawScenery draw, Maze const& maze, int largest_tile,
                 Position focus = {}) {
    Rect const field{0, 0, canvas.size().width, canvas.size().height};
    draw(canvas, frame_maze(maze, field, largest_tile, focus), maze);
}

Image picture_of_scenery(Size size, DrawScenery draw, Maze const& maze, int largest_tile,
                         Position focus = {}) {
    return draw_offscreen(size, checkout().assets(), [&](Canvas& canvas) {
        draw_framed(canvas, draw, maze, largest_tile, focus);
    });
}

/// The canvas starts black, and no water or rock is.
bool is_covered(Image const& image) {
    return std::ranges::none_of(colors_in(image, whole_of(image)), [](Color color) {
        return color.red == 0 && color.green == 0 && color.blue == 0;
    });
}

int pixels_that_differ(Image const& a, Image const& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += static_cast<int>(((a.pixels[i] ^ b.pixels[i]) & 0xFFFFFFU) != 0);
    return count;
}

TEST(Scenery, CoversAWindowOfAnyShape) {
    for (Size const size : {Size{320, 180}, Size{150, 400}, Size{700, 90}, Size{1, 1}}) {
        for (DrawScenery const draw : {draw_scenery, draw_draft_scenery}) {
            for (Position const focus : {Position{}, centre_of(Tile{25, 16})})
                EXPECT_TRUE(is_covered(picture_of_scenery(size, draw, lagoon_maze(), 16, focus)))
                    << size.width;
        }
        EXPECT_TRUE(is_covered(draw_offscreen(size, checkout().assets(), [](Canvas& canvas) {
            draw_backdrop(canvas);
        }))) << size.width;
    }
}

TEST(Scenery, OfADraftIsUpToDateAfterEveryStroke) {
    constexpr Size size{460, 300};
    constexpr std::array brushes{Cell::wall, Cell::floor, Cell::door, Cell::tunnel};
    Random random{3};
    Maze maze = lagoon_maze();
    for (int stroke = 0; stroke < 18; ++stroke) {
        maze.map.water = static_cast<Water>(stroke % water_names.size());
        Map map = maze.map;
        map.cells[map.cells.tile(random.below(map.cells.size()))] = brushes[random.below(4)];
        Maze const changed = check_map(map).maze;
        Image const repainted = draw_offscreen(size, checkout().assets(), [&](Canvas& canvas) {
            draw_framed(canvas, draw_draft_scenery, maze, 16);
            draw_framed(canvas, draw_draft_scenery, changed, 16);
        });
        ASSERT_EQ(pixels_that_differ(repainted,
                                     picture_of_scenery(size, draw_draft_scenery, changed, 16)),
                  0)
            << stroke;
        maze = changed;
    }
}

TEST(Scenery, PaintsAnyDraftHoweverInvalid) {
    constexpr std::array cells{Cell::wall,  Cell::wall, Cell::wall,   Cell::floor,
                               Cell::floor, Cell::dot,  Cell::tunnel, Cell::door};
    Random random{1};
    for (int round = 0; round < 60; ++round) {
        Map map;
        map.cells = {1 + random.below(9), 1 + random.below(9)};
        map.cells.for_each_tile([&](Tile tile) { map.cells[tile] = cells[random.below(8)]; });
        map.water = static_cast<Water>(round % water_names.size());
        if (round % 4 != 0)
            map.cells[map.cells.tile(random.below(map.cells.size()))] = Cell::player;
        Maze const maze = round == 0 ? Maze{} : check_map(map).maze;
        Image const image = draw_offscreen({120, 90}, checkout().assets(), [&](Canvas& canvas) {
            draw_framed(canvas, draw_draft_scenery, maze, 12);
            draw_thumbnail(Stage{canvas}, maze, {400, 200, 160, 120}, "draft");
        });
        ASSERT_TRUE(is_covered(image)) << round;
    }
}

Maze in_water(Maze maze, Water water, Rgb color = Map{}.color) {
    maze.map.water = water;
    maze.map.color = color;
    return maze;
}

/// The middle of a tile, in a picture of 16 pixels to a tile.
Color middle_color(Image const& image, Tile tile) {
    return average(image, {tile.x * 16 + 4, tile.y * 16 + 4, 8, 8});
}

/// The share of the pixels in walls that are lighter than the one to the right in one picture but
/// not in the other. A tint leaves it near 0, and unrelated pictures bring it near a half.
double unlike_relief(Maze const& maze, Image const& a, Image const& b) {
    int all = 0;
    int unlike = 0;
    maze.map.cells.for_each_tile([&](Tile tile) {
        if (maze.map.cells[tile] != Cell::wall) return;
        for (int x = tile.x * 16 + 4; x < tile.x * 16 + 12; ++x) {
            auto const falls = [&](Image const& image) {
                return brightness(average(image, {x, tile.y * 16 + 8, 1, 1})) >
                       brightness(average(image, {x + 1, tile.y * 16 + 8, 1, 1}));
            };
            ++all;
            unlike += static_cast<int>(falls(a) != falls(b));
        }
    });
    return static_cast<double>(unlike) / all;
}

class EachWater : public testing::TestWithParam<Water> {
protected:
    Maze maze = in_water(lagoon_maze(), GetParam());
};

INSTANTIATE_TEST_SUITE_P(Scenery, EachWater,
                         testing::Values(Water::reef, Water::shallows, Water::kelp,
                                         Water::graveyard, Water::caves, Water::trench),
                         [](testing::TestParamInfo<Water> const& water) {
                             return std::string{water_names[static_cast<std::size_t>(water.param)]};
                         });

TEST_P(EachWater, PaintedInPartsAndByManyThreadsHasNoSeam) {
    for (int const tile : {9, 23, 47}) {
        Image const whole = paint_scenery(maze, tile);
        EXPECT_EQ(
            pixels_that_differ(whole, picture_of_scenery(whole.size, draw_scenery, maze, tile)), 0)
            << tile;
    }
}

TEST_P(EachWater, KeepsEveryLaneDarkAndTheWallsLighter) {
    Image const image = paint_scenery(maze, 16);
    std::vector<int> lanes;
    std::vector<int> walls;
    maze.map.cells.for_each_tile([&](Tile tile) {
        Cell const cell = maze.map.cells[tile];
        if (is_dot(cell)) lanes.push_back(brightness(middle_color(image, tile)));
        if (cell == Cell::wall) walls.push_back(brightness(middle_color(image, tile)));
    });
    int const near_the_surface = lanes.front();
    EXPECT_GT(brightness(accent_of(GetParam())), near_the_surface + 100);
    std::ranges::sort(lanes);
    std::ranges::sort(walls);
    EXPECT_LT(lanes.back(), brightness(ink::pearl) * 2 / 5);
    EXPECT_GT(walls[walls.size() / 2], lanes[lanes.size() / 2] + 20);
}

TEST_P(EachWater, HasRockOfItsOwnShape) {
    Image const own = paint_scenery(maze, 16);
    for (int other = 0; other < static_cast<int>(GetParam()); ++other) {
        Image const image = paint_scenery(in_water(maze, static_cast<Water>(other)), 16);
        EXPECT_GT(unlike_relief(maze, own, image), 0.25) << water_names[other];
    }
}

TEST_P(EachWater, TakesAMapsColourOnTheSameRock) {
    Image const red = paint_scenery(in_water(maze, GetParam(), {255, 40, 40}), 16);
    Image const blue = paint_scenery(in_water(maze, GetParam(), {40, 80, 255}), 16);
    Rect const top_wall{0, 0, red.size.width, 16};
    EXPECT_GT(average(red, top_wall).red, average(blue, top_wall).red + 8);
    EXPECT_LT(average(red, top_wall).blue, average(blue, top_wall).blue - 8);
    EXPECT_LT(unlike_relief(maze, red, blue), 0.1);
}

TEST(Scenery, IsPaintedAgainWhenOnlyTheWaterChanges) {
    auto const draw_small = [](Canvas& canvas, Camera const&, Maze const& maze) {
        draw_thumbnail(Stage{canvas}, maze, {0, 0, 400, 300}, "same");
    };
    Maze const before = lagoon_maze();
    Maze const after = in_water(before, Water::caves);
    for (DrawScenery const draw : {draw_scenery, draw_draft_scenery, +draw_small}) {
        Image const repainted =
            draw_offscreen({320, 180}, checkout().assets(), [&](Canvas& canvas) {
                draw_framed(canvas, draw, before, 10);
                draw_framed(canvas, draw, after, 10);
            });
        EXPECT_EQ(pixels_that_differ(repainted, picture_of_scenery({320, 180}, draw, after, 10)),
                  0);
        EXPECT_GT(pixels_that_differ(repainted, picture_of_scenery({320, 180}, draw, before, 10)),
                  0);
    }
}

TEST(Scenery, LeavesGatesCurrentsAndTheirLikeAsWater) {
    Maze const tiled = maze_from("#########\n>P.@K#.@>\n#.!..|..#\n#########\n");
    Maze const plain = maze_from("#########\n.P...#...\n#.......#\n#########\n");
    EXPECT_EQ(pixels_that_differ(paint_scenery(tiled, 16), paint_scenery(plain, 16)), 0);
}

TEST(Ambience, MovesButOnlyALittleOfThePicture) {
    Maze const maze = lagoon_maze();
    constexpr Rect field{0, 0, 26 * 16, 17 * 16};
    auto const at = [&](double seconds) {
        return draw_offscreen(field.size(), checkout().assets(), [&](Canvas& canvas) {
            draw_ambience(canvas, frame_maze(maze, field, 16, {}), maze, seconds);
        });
    };
    EXPECT_EQ(pixels_that_differ(at(1), at(1)), 0);
    int const moved_pixels = pixels_that_differ(at(1), at(2));
    EXPECT_GT(moved_pixels, 0);
    EXPECT_LT(moved_pixels, field.width * field.height / 100);
}

TEST(Thumbnail, MarksTheStartInCopper) {
    Maze const maze = maze_from("#######\n#.....#\n#..P..#\n#.....#\n#######\n");
    Image const image = draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
        draw_thumbnail(Stage{canvas}, maze, {0, 0, 77, 55}, "room");
    });
    EXPECT_EQ(average(image, {35, 27, 1, 1}), ink::copper);
    EXPECT_TRUE(is_water(average(image, {33, 22, 1, 1})));
}

} // namespace
} // namespace ghostreef
