#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/view/ambience.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/scenery.hpp"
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

TEST(Scenery, PaintedInPartsAndByManyThreadsHasNoSeam) {
    Maze const maze = lagoon_maze();
    for (int const tile : {9, 23, 47}) {
        Image const whole = paint_scenery(maze, tile);
        EXPECT_EQ(
            pixels_that_differ(whole, picture_of_scenery(whole.size, draw_scenery, maze, tile)), 0)
            << tile;
    }
}

TEST(Scenery, CoversAWindowOfAnyShape) {
    for (Size const size : {Size{320, 180}, Size{150, 400}, Size{700, 90}, Size{1, 1}}) {
        for (DrawScenery const draw : {draw_scenery, draw_draft_scenery}) {
            for (Position const focus : {Position{}, centre_of(Tile{25, 16})})
                EXPECT_TRUE(is_covered(picture_of_scenery(size, draw, lagoon_maze(), 16, focus)))
                    << size.width;
        }
        EXPECT_TRUE(is_covered(draw_offscreen(size, checkout().assets(), draw_backdrop)))
            << size.width;
    }
}

TEST(Scenery, OfADraftIsUpToDateAfterEveryStroke) {
    constexpr Size size{460, 300};
    constexpr std::array brushes{Cell::wall, Cell::floor, Cell::door, Cell::tunnel};
    Random random{3};
    Maze maze = lagoon_maze();
    for (int stroke = 0; stroke < 16; ++stroke) {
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
