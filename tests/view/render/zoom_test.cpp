#include "framed_game.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/pointers.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "posed_game.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

/// It fills the window, and has a tunnel, two whirlpools and a ghost at each end.
std::string tall_hall(std::string const& keys = "") {
    std::string const wall = std::string(39, '#') + '\n';
    std::string map = "ghosts: shark eel\n" + keys + wall + "#G.@" + std::string(31, '.') +
                      "@.G#\n" + std::string(8, '.') + 'P' + std::string(30, '.') + '\n';
    for (int row = 0; row < 17; ++row) map += "#." + std::string(35, '#') + ".#\n";
    return map + wall;
}

TEST(Zoom, EnlargesTilesByItsPercentButLeavesSevenRows) {
    Maze const reef = reef_maze();
    Camera const whole = frame_maze(reef, {0, 72, 1920, 1008}, 80, {});
    EXPECT_EQ(zoomed(whole, reef, 100).visible, whole.visible);
    EXPECT_FALSE(zoomed(whole, reef, 100).is_zoomed);
    EXPECT_EQ(zoomed(whole, reef, 150).tile, 72);
    EXPECT_EQ(zoomed(whole, reef, 300).tile, 144);

    Maze const tiny = maze_from("#####\n#P..#\n#####\n");
    Camera const close = zoomed(frame_maze(tiny, whole.field, 80, {}), tiny, 300);
    EXPECT_EQ(close.tile, 144);
    EXPECT_FALSE(close.scrolls);
    EXPECT_EQ(close.visible.centre(), whole.field.centre());
}

/// Returns how often a figure jumped.
int expect_camera_follows(Stage const& stage, Seating seating) {
    WatchedGame game{tall_hall(), seating};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::random, 1, seat_count(seating) - 1);
    std::array<Position, most_seats> places{};
    std::array<Point, most_seats> origins{};
    std::array<int, most_seats> since_jump{};
    int jumps = 0;
    for (int tick = 0; tick < 1500; ++tick) {
        Input second = pilot->next_input(game.run.state(), game.run.level());
        second.swap = tick % 200 == 0;
        game.play(1, {.invincible = true}, second);
        for (int seat = 0; seat < seat_count(seating); ++seat) {
            Camera const camera = game.view.camera(stage, game.maze(), 1, seat);
            Position const place = place_of_seat(game.run.state(), seat);
            bool const has_jumped =
                std::abs(place.x - places[seat].x) + std::abs(place.y - places[seat].y) >
                tile_units;
            jumps += int{has_jumped && tick > 0};
            since_jump[seat] = has_jumped ? 0 : since_jump[seat] + 1;
            Point const step = camera.origin - std::exchange(origins[seat], camera.origin);
            places[seat] = place;
            EXPECT_TRUE(camera.is_zoomed && camera.field.inset(-1).contains(camera.pixel(place)))
                << tick;
            if (since_jump[seat] > 0) {
                EXPECT_LE(std::max(std::abs(step.x), std::abs(step.y)),
                          since_jump[seat] > 30 ? camera.tile / 4 : camera.tile * 3 / 4)
                    << tick;
            }
        }
    }
    return jumps;
}

TEST(Zoom, FollowsEachSeatSmoothlyAndNeverLosesItInAJump) {
    picture_with({.zoom = 300}, [](Canvas& canvas) {
        for (Seating const seating : {Seating::alone, Seating::crew, Seating::hunt})
            EXPECT_GT(expect_camera_follows(Stage{canvas}, seating), 2);
    });
}

TEST(Zoom, SceneryThatRollsByIsThatWhichIsPaintedAtOnce) {
    Maze const maze = reef_maze();
    constexpr Size window{200, 112};
    Camera fixed = frame_maze(maze, {0, 0, window.width, window.height}, 8, {});
    fixed.is_zoomed = true;
    auto const camera_at = [&](Units x) { return following(fixed, maze, {x, x / 3}, {x, x / 3}); };
    constexpr Units end = 30 * tile_units;
    Image const rolled = picture_with(
        {},
        [&](Canvas& canvas) {
            for (Units x = 0; x < end; x += half_tile) {
                draw_scenery(canvas, camera_at(x), maze);
                canvas.end_frame();
            }
            draw_scenery(canvas, camera_at(end), maze);
        },
        window);
    Camera plain = camera_at(end);
    plain.is_zoomed = false;
    EXPECT_TRUE(rolled.pixels ==
                picture_with(
                    {}, [&](Canvas& canvas) { draw_scenery(canvas, plain, maze); }, window)
                    .pixels);
}

Image signs_of(WatchedGame const& game, State const& state, int zoom) {
    return picture_with({.zoom = zoom}, [&](Canvas& canvas) {
        GameView const view{state};
        Stage const stage{canvas};
        view.draw_signs(stage, view.camera(stage, game.maze(), 1), game.run.level(), 1);
    });
}

TEST(Zoom, AGhostOutOfViewShowsAtTheEdgeOnItsSideAndLargerWhenNear) {
    WatchedGame const game{tall_hall("light: 3\n")};
    State state = game.run.state();
    state.life.ghost_count = 1;
    state.life.player.position = centre_of(Tile{19, 2});
    auto const pointer_for = [&](Tile tile, int zoom = 300) {
        state.life.ghost_slots[0].position = centre_of(tile);
        return lit_box(signs_of(game, state, zoom));
    };
    EXPECT_EQ(pointer_for({22, 2}), Rect{});
    EXPECT_EQ(pointer_for({35, 2}, 100), Rect{});
    EXPECT_GT(pointer_for({27, 2}).right(), small_window.width - 6);
    EXPECT_LT(pointer_for({11, 2}).x, 6);
    EXPECT_GT(pointer_for({27, 2}).height, pointer_for({33, 2}).height + 6);
    EXPECT_GT(pointer_for({33, 2}).height, 20);
}

TEST(Zoom, AGhostBeyondATunnelOrAWhirlpoolIsExpectedFromItsNearEnd) {
    Maze const maze = maze_from(tall_hall());
    auto const from = [&](Tile ghost, Tile player) {
        return tile_at(approach_of(centre_of(ghost), centre_of(player), maze).place);
    };
    EXPECT_EQ(from({37, 2}, {1, 2}), (Tile{0, 2}));
    EXPECT_EQ(from({33, 1}, {6, 1}), (Tile{3, 1}));
    EXPECT_EQ(from({24, 2}, {8, 2}), (Tile{24, 2}));
}

TEST(Zoom, PointsToThePearlsOnceNoneIsInView) {
    WatchedGame const game{tall_hall()};
    State state = game.run.state();
    state.life.ghost_count = 0;
    EXPECT_EQ(lit_box(signs_of(game, state, 300)), Rect{});
    state.dots = {};
    state.dots.insert(game.maze().number({30, 2}));
    EXPECT_GT(lit_box(signs_of(game, state, 300)).right(), small_window.width - 6);
}

TEST(Zoom, APuzzleIsEnlargedAndPointsToItsExit) {
    std::string const wall = std::string(40, '#') + '\n';
    Puzzle const puzzle{
        maze_from("fuse: 60\n" + wall + "#.P" + std::string(35, '.') + "E#\n" + wall)};
    auto const picture_at = [&](int zoom) {
        return picture_with({.high_contrast = true, .zoom = zoom}, [&](Canvas& canvas) {
            PuzzleView{puzzle}.draw(Stage{canvas}, puzzle, 1, false);
        });
    };
    Image const close = picture_at(250);
    EXPECT_GT(paint_of_seat(0, close), 3 * paint_of_seat(0, picture_at(100)));
    EXPECT_GT(std::ranges::count(colors_in(close, {580, 0, 60, 360}), ink::weed), 40);
}

} // namespace
} // namespace ghostreef
