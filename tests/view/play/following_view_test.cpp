#include "framed_game.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/overview.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

std::vector<Maze> every_shipped_maze() {
    std::vector<Maze> mazes;
    for (auto const& entry : std::filesystem::directory_iterator{checkout().shipped_maps()}) {
        if (entry.path().extension() == ".txt") mazes.push_back(load_sound_maze(entry.path()));
    }
    for (PackDive const& dive : load_pack(expedition_folder(checkout()), checkout()).dives) {
        if (dive.setup) mazes.push_back(dive.setup->maze(dive.setup->level));
    }
    // A lane in its last row leaves no wall for the hints to lie on.
    mazes.push_back(maze_from("####.####\n#P......#\n" + [] {
        std::string rows;
        for (int row = 0; row < 19; ++row) rows += "####.####\n";
        return rows;
    }()));
    return mazes;
}

void expect_a_clear_view(Canvas& canvas, Maze const& maze) {
    SCOPED_TRACE(maze.map.name);
    Stage const stage{canvas};
    Camera const camera = GameView{State{}}.camera(stage, maze, 1);
    Rect const free = stage.band(hud_height, stage_size.height - key_hints_height);
    if (canvas.display_options.whole_maze) {
        EXPECT_FALSE(camera.scrolls);
    } else {
        EXPECT_GE(150 * camera.tile, 4 * canvas.size().height);
    }
    if (camera.scrolls) {
        EXPECT_EQ(camera.field, free);
        return;
    }
    for (Tile const tile : maze.walkable)
        ASSERT_EQ(intersection(camera.square(tile), free), camera.square(tile));
}

TEST(FollowingView, KeepsTheSubmarineLargeAndEveryLaneClearOfTheBands) {
    std::vector<Maze> const mazes = every_shipped_maze();
    ASSERT_GT(mazes.size(), 38);
    for (Size const window : {Size{640, 360}, Size{960, 540}, Size{1024, 768}, Size{1632, 918}}) {
        for (bool const whole : {false, true}) {
            picture_with(
                {.whole_maze = whole},
                [&](Canvas& canvas) {
                    for (Maze const& maze : mazes) expect_a_clear_view(canvas, maze);
                },
                window);
        }
    }
}

std::string tall_ring(std::string const& keys = "") {
    std::string text = "ghosts: shark\n" + keys + "#######\n#....P#\n";
    for (int row = 0; row < 50; ++row) text += "#.###.#\n";
    return text + "#..G..#\n#######\n";
}

TEST(Overview, ShowsAGhostThatIsOutOfView) {
    WatchedGame const game{tall_ring()};
    Rect area;
    Image const frame = picture_with({}, [&](Canvas& canvas) {
        Camera const camera = draw_frame(canvas, game);
        ASSERT_TRUE(camera.scrolls);
        area = overview_area(Stage{canvas}, camera, game.maze(),
                             game.run.state().life.player.position);
    });
    Color const shark = color_of(game.run.level().rules().cast, 0, {});
    EXPECT_GT(
        std::ranges::count(colors_in(frame, {area.x, area.bottom() - 6, area.width, 6}), shark), 0);
    EXPECT_EQ(std::ranges::count(colors_in(frame, {area.x, area.y, area.width, 20}), shark), 0);
}

TEST(Overview, MakesWayForTheSubmarine) {
    Maze const maze = reef_maze();
    picture_with({}, [&](Canvas& canvas) {
        Stage const stage{canvas};
        Camera const close = zoomed(frame_whole_maze(maze, stage, hud_height, 516), maze, 200);
        for (Tile const tile : maze.walkable) {
            Camera const camera = following(close, maze, centre_of(tile), centre_of(tile));
            ASSERT_FALSE(overlaps(overview_area(stage, camera, maze, centre_of(tile)),
                                  camera.square(tile).inset(-camera.tile)));
        }
    });
}

TEST(DarkWater, LanesThatWereLitStayFaintlyDrawnThroughALostHull) {
    WatchedGame game{"ghosts: shark\nlight: 2\n"
                     "##############################\n"
                     "#G                          P#\n"
                     "# ############################\n"
                     "#              .             #\n"
                     "##############################\n"};
    game.play_until(&Events::death);
    while (game.run.state().phase != Phase::play) game.play();
    game.play(25, {.presses = {Direction::right}});
    Image const lanes = game.lanes();
    EXPECT_GT(game.light_on(lanes, {20, 1}), game.light_on(lanes, {20, 3}) + 10);
    EXPECT_LT(game.light_on(lanes, {20, 1}), 40);
}

} // namespace
} // namespace ghostreef
