#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

constexpr Rect small_field{0, 48, 448, 496};

Maze corridor_of(int width) {
    std::string const wall = std::string(width, '#') + '\n';
    return maze_from(wall + "#P" + std::string(width - 3, '.') + "#\n" + wall);
}

TEST(Camera, FitsAMazeExactly) {
    constexpr Rect field{0, 48, 26 * 16, 17 * 16};
    Camera const camera = frame_maze(lagoon_maze(), field, 32, {});
    EXPECT_EQ(camera.tile, 16);
    EXPECT_EQ(camera.visible, field);
    EXPECT_EQ(camera.centre({1, 1}), (Point{24, 72}));
    EXPECT_EQ(camera.tile_under({31, 79}), (Tile{1, 1}));
    EXPECT_EQ(camera.tile_under({-1, 47}), (Tile{-1, -1}));
}

TEST(Camera, ScrollsOnlyWhereTilesWouldFallBelowEightPixels) {
    EXPECT_FALSE(frame_maze(corridor_of(56), small_field, 32, {}).scrolls);
    EXPECT_TRUE(frame_maze(corridor_of(57), small_field, 32, {}).scrolls);
}

/// The camera of a game in a window of this size.
Camera camera_in(Size window, Maze const& maze) {
    Camera camera;
    draw_offscreen(window, checkout().assets(), [&](Canvas& canvas) {
        camera = close_enough(frame_whole_maze(maze, Stage{canvas}, hud_height, stage_size.height),
                              maze, window);
    });
    return camera;
}

Maze room_of(int width, int height) {
    std::string text = std::string(width, '#') + "\n#P." + std::string(width - 3, '#') + '\n';
    for (int row = 2; row < height; ++row) text += std::string(width, '#') + '\n';
    return maze_from(text);
}

TEST(Camera, FillsTheStageWithAReefAtAnySize) {
    Maze const reef = room_of(39, 21);
    for (int const tile : {16, 24, 32, 48, 96}) {
        Camera const camera = camera_in({40 * tile, 45 * tile / 2}, reef);
        EXPECT_EQ(camera.tile, tile);
        EXPECT_EQ(camera.visible, (Rect{tile / 2, 3 * tile / 2, 39 * tile, 21 * tile}));
    }
}

TEST(Camera, ScrollsTheLargestMapInAnyWindow) {
    Maze const largest = room_of(max_map_side, max_map_side);
    for (Size const window : {Size{640, 360}, Size{960, 540}, Size{3840, 2160}}) {
        Camera const camera = camera_in(window, largest);
        EXPECT_TRUE(camera.scrolls) << window.width;
        EXPECT_GE(camera.tile, std::max(window.width / 80, 16)) << window.width;
    }
}

TEST(Camera, KeepsItsFocusInViewAndMovesByPixels) {
    Maze const maze = corridor_of(100);
    int before = 0;
    for (Units x = 0; x <= 99 * tile_units; x += 40) {
        Camera const camera = frame_maze(maze, small_field, 32, {x, tile_units});
        ASSERT_TRUE(camera.visible.contains(camera.pixel({x, tile_units}))) << x;
        ASSERT_EQ(camera.visible.width, small_field.width) << x;
        ASSERT_LE(std::abs(camera.origin.x - before), 1) << x;
        before = camera.origin.x;
    }
}

TEST(Between, TakesTheShortWayThroughATunnelAndDoesNotSmoothAJump) {
    Maze const maze = lagoon_maze();
    constexpr Units row = 11 * tile_units;
    constexpr Units width = 26 * tile_units;
    EXPECT_EQ(between({0, row}, {80, row}, 0.25F, maze), (Position{20, row}));
    EXPECT_EQ(between({-280, row}, {width - 360, row}, 0.25F, maze), (Position{-300, row}));
    EXPECT_EQ(between({-280, row}, {width - 360, row}, 0.75F, maze), (Position{width - 340, row}));
    EXPECT_EQ(between({0, row}, {5000, row}, 0.5F, maze), (Position{5000, row}));
}

} // namespace
} // namespace ghostreef
