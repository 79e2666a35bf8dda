#include "framed_game.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace ghostreef {
namespace {

constexpr DisplayOptions contrasty{.high_contrast = true};

/// As the Web Content Accessibility Guidelines define it.
double contrast_ratio(Color one, Color other) {
    auto const luminance = [](Color color) {
        auto const linear = [](double part) {
            part /= 255;
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) +
               0.0722 * linear(color.blue) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

/// The share of an area's pixels that stand out from the water by this ratio or more.
double share_above(double ratio, Image const& image, Rect area) {
    std::vector<Color> const colors = colors_in(image, area);
    return static_cast<double>(std::ranges::count_if(
               colors, [=](Color color) { return contrast_ratio(color, ink::abyss) >= ratio; })) /
           static_cast<double>(colors.size());
}

/// Two tiles by two of 16 pixels, as in the smallest window.
Image bold_picture_of(Sprite const& sprite) {
    return picture_with(contrasty, [&](Canvas& canvas) { canvas.sprite(sprite, {16, 16}, 32); },
                        {32, 32});
}

TEST(HighContrast, EveryLaneIsBlackAndEveryWallBesideItHasABrightEdge) {
    Maze const maze = reef_maze();
    for (int const tile : {8, 16}) {
        Image const image = paint_scenery(maze, tile, Finish::flat);
        Camera const camera{.tile = tile, .origin = {}, .field = {}, .visible = {}, .pane = {}};
        for (Tile const lane : maze.walkable) {
            if (maze.map.cells[lane] == Cell::tunnel) continue;
            ASSERT_EQ(average(image, camera.square(lane)), ink::abyss);
            for (Direction const side : all_directions) {
                Tile const wall = lane + offset(side);
                if (!maze.map.cells.holds(wall, Cell::wall)) continue;
                Rect const way_in = bounding_box(centred_on(camera.centre(lane), {1, 1}),
                                                 centred_on(camera.centre(wall), {1, 1}));
                ASSERT_GT(share_above(7, image, way_in), 0) << wall.x << ',' << wall.y;
            }
        }
    }
}

TEST(HighContrast, WallsTheWreckItsHatchAndKelpEachHaveTheirOwnColours) {
    Maze const maze = reef_maze();
    Image const image = paint_scenery(maze, 16, Finish::flat);
    auto const square = [](Tile tile) { return Rect{16 * tile.x, 16 * tile.y, 16, 16}; };
    Tile const door = maze.map.cells.find_all(Cell::door).front();
    std::vector<Color> seen;
    for (Tile const tile :
         {Tile{5, 0}, door, door - Tile{1, 0}, maze.map.cells.find_all(Cell::tunnel).front()}) {
        EXPECT_GT(share_above(4.5, image, square(tile)), 0.05) << tile.x << ',' << tile.y;
        Color const own = average(image, square(tile));
        for (Color const other : seen) {
            EXPECT_GT(std::abs(own.red - other.red) + std::abs(own.green - other.green) +
                          std::abs(own.blue - other.blue),
                      45);
        }
        seen.push_back(own);
    }
}

TEST(HighContrast, EverythingOnATileStandsOutAndLooksLikeNothingElse) {
    std::set<std::vector<std::uint32_t>> seen;
    for (char const character : cell_characters()) {
        std::optional<Sprite> const sprite = sprite_of(static_cast<Cell>(character));
        if (!sprite) continue;
        Image const image = bold_picture_of(*sprite);
        EXPECT_GT(share_above(7, image, {8, 8, 16, 16}), 0.09) << character;
        EXPECT_TRUE(seen.insert(image.pixels).second) << character;
    }
}

TEST(HighContrast, EveryGhostStandsOutInAnyColour) {
    std::vector<Character> const cast(max_ghosts);
    std::vector<Color> colors{ink::black, {0, 0, 255}, {120, 0, 0}};
    for (int role = 0; role < max_ghosts; ++role)
        colors.push_back(color_of(cast, role, {.safe_palette = true}));
    for (Look const look : all_looks) {
        Size const row{32 * static_cast<int>(colors.size()), 32};
        Image const image = picture_with(
            contrasty,
            [&](Canvas& canvas) {
                for (int i = 0; i < std::ssize(colors); ++i)
                    canvas.sprite(ghost_sprite(look, colors[i], Direction::right, 0),
                                  {16 + 32 * i, 16}, 32);
            },
            row);
        for (int x = 0; x < row.width; x += 32)
            EXPECT_GT(share_above(7, image, {x + 8, 8, 16, 16}), 0.25)
                << index_of(look) << ' ' << x / 32;
    }
}

TEST(HighContrast, TheLeviathanHasNoDiscButIsWhiterAsItRecovers) {
    auto const whiteness = [](GhostState state) {
        Image const image = bold_picture_of(part_sprite({}, ink::coral, 0, state));
        return average(image, {12, 12, 8, 8}).blue;
    };
    EXPECT_GT(whiteness(GhostState::recovering), 2 * whiteness(GhostState::frightened));
}

TEST(HighContrast, FrightenedAndRecoveringGhostsDifferInShapeAndInLight) {
    for (Look const look : all_looks) {
        if (look == Look::leviathan) continue;
        auto const picture_when = [look](GhostState state) {
            return bold_picture_of(ghost_sprite(look, ink::coral, Direction::right, 0, state));
        };
        Image const frightened = picture_when(GhostState::frightened);
        Image const recovering = picture_when(GhostState::recovering);
        constexpr Rect within_disc{8, 8, 16, 16};
        EXPECT_GT(share_above(3, frightened, within_disc), 0.99);
        EXPECT_LT(share_above(3, picture_when(GhostState::swimming), within_disc), 0.92);
        EXPECT_GT(share_above(15, recovering, whole_of(recovering)),
                  2 * share_above(15, frightened, whole_of(frightened)));
    }
}

TEST(HighContrast, TakesEffectInTheNextFrameAndCanBeTakenBack) {
    WatchedGame const game{every_tile};
    for (bool const ends_bold : {true, false}) {
        Image const changed = picture_with({.high_contrast = !ends_bold}, [&](Canvas& canvas) {
            auto const draw = [&] {
                draw_frame(canvas, game);
                draw_thumbnail(Stage{canvas}, game.maze(), {0, 0, 200, 60}, "ring");
            };
            draw();
            canvas.end_frame();
            canvas.begin_frame();
            canvas.display_options.high_contrast = ends_bold;
            draw();
        });
        Image const fresh = picture_with({.high_contrast = ends_bold}, [&](Canvas& canvas) {
            draw_frame(canvas, game);
            draw_thumbnail(Stage{canvas}, game.maze(), {0, 0, 200, 60}, "ring");
        });
        EXPECT_TRUE(changed.pixels == fresh.pixels) << ends_bold;
    }
}

TEST(HighContrast, MenusStandOnPlainWater) {
    Image const image = picture_with(contrasty, draw_backdrop, {160, 90});
    EXPECT_EQ(std::ranges::count(image.pixels, ink::abyss.argb()), 160 * 90);
}

} // namespace
} // namespace ghostreef
