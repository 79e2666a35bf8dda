#include "framed_game.hpp"
#include "ghostreef/view/moments/level_ends.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ghostreef {
namespace {

/// The lower lane is two tiles from the flare as the crow flies, and far by the lanes.
std::string const hairpin = "ghosts: shark\n"
                            "##############################\n"
                            "# o P                        #\n"
                            "############################ #\n"
                            "#G                          .#\n"
                            "##############################\n";

int warmth_on(WatchedGame const& game, Tile tile, DisplayOptions display_options = {}) {
    Image const image = game.picture([&](Canvas& canvas) {
        canvas.display_options = display_options;
        game.view.draw_maze(canvas, game.camera, game.run.level(), 1);
    });
    Color const color = average(image, game.camera.square(tile).inset(4));
    return color.red - color.blue;
}

TEST(FlareLight, RacesAlongTheLanesStaysAndGutters) {
    WatchedGame game{hairpin};
    game.play_until(&Events::power_dot);
    game.play(20);
    EXPECT_GT(warmth_on(game, {18, 1}), 80) << "the fire";
    EXPECT_LT(warmth_on(game, {3, 3}), 0) << "near, but behind a wall";
    game.play(80);
    EXPECT_GT(warmth_on(game, {3, 3}), 20);
    EXPECT_GT(warmth_on(game, {6, 1}), 20);
    game.play(game.run.state().life.fright - 45);
    EXPECT_LT(warmth_on(game, {3, 3}), 0) << "the far end cools first";
    EXPECT_GT(warmth_on(game, {6, 1}), 20);
    game.play(60);
    EXPECT_LT(warmth_on(game, {6, 1}), 0);
}

TEST(FlareLight, ComesUpEvenlyForThoseWhoWantNothingToRace) {
    WatchedGame game{hairpin};
    game.play_until(&Events::power_dot);
    game.play(20);
    for (DisplayOptions const calm :
         {DisplayOptions{.reduced_flashing = true}, DisplayOptions{.still_water = true}}) {
        EXPECT_GT(warmth_on(game, {3, 3}, calm), 0);
        EXPECT_NEAR(warmth_on(game, {18, 1}, calm), warmth_on(game, {3, 3}, calm), 10);
    }
}

TEST(FlareLight, IsThereInAGameThatIsContinued) {
    WatchedGame game{hairpin};
    game.play_until(&Events::power_dot);
    game.view.jump_to(game.run.state());
    game.play(15);
    EXPECT_GT(warmth_on(game, {3, 3}), 20);
}

TEST(Burst, ScattersWiderAndKicksHarderAlongAChain) {
    Camera camera;
    camera.tile = 20;
    camera.field = camera.visible = {0, 0, 400, 400};
    Ghost ghost;
    ghost.position = centre_of(Tile{10, 10});
    std::vector<Character> cast(1);
    cast[0].color = {120, 200, 255};
    int kick = 0;
    int width = 5 * camera.tile;
    for (int const chain : {1, 3, 6}) {
        Moments moments;
        moments.add_burst(ghost, Direction::right, chain);
        EXPECT_GT(moments.jolt(camera.tile, {}).x, kick);
        kick = moments.jolt(camera.tile, {}).x;
        EXPECT_EQ(moments.jolt(camera.tile, {.reduced_flashing = true}), Point{});
        EXPECT_EQ(moments.jolt(camera.tile, {.still_water = true}), Point{});
        for (int tick = 0; tick < 28; ++tick) moments.tick();
        EXPECT_EQ(moments.jolt(camera.tile, {}), Point{});
        auto const draw = [&](Canvas& canvas) { moments.draw(canvas, camera, cast, 0); };
        EXPECT_GT(lit_box(picture_with({}, draw, {400, 400})).width, width);
        width = lit_box(picture_with({}, draw, {400, 400})).width;
        EXPECT_EQ(lit_box(picture_with({.still_water = true}, draw, {400, 400})).width, 0);
    }
}

TEST(Burst, StandsStillBetweenTicksWhileTheGameIsHeld) {
    WatchedGame game{"ghosts: shark\n##########\n#.G    oP#\n##########\n"};
    game.play_until(&Events::ghost);
    game.play(3);
    EXPECT_NE(game.actors(0).pixels, game.actors(1).pixels);
    game.view.hold();
    EXPECT_EQ(game.actors(0).pixels, game.actors(1).pixels);
}

TEST(Flash, LightsTheLaneUnlessFlashingIsReduced) {
    std::string const wall(30, '#');
    WatchedGame game{"lamp: flash\nghosts: none\n" + wall + "\n#        ..................P.#\n" +
                     wall + "\n"};
    while (game.run.state().life.lamp.step() == 0) game.play();
    Tile const lit = game.run.state().life.player.tile() + Tile{5, 0};
    ASSERT_TRUE(game.play(1, {.lamp = true}).any_acted());
    game.play(9);
    for (bool const reduced : {false, true}) {
        Image const actors = game.picture([&](Canvas& canvas) {
            canvas.display_options.reduced_flashing = reduced;
            game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
        });
        EXPECT_EQ(game.light_on(actors, lit) > 100, !reduced);
    }
}

TEST(LostHull, LeavesTheCulpritAloneInViewAndNamesIt) {
    WatchedGame game{"ghosts: shark crab\n"
                     "##########################\n"
                     "#P.   G                 G#\n"
                     "##########################\n"
                     "##########################\n"};
    game.play_until(&Events::death);
    game.play(40);
    Image const actors = game.actors();
    Tile const other = game.run.state().life.ghosts()[1].tile();
    ASSERT_GT(other.x, 6);
    EXPECT_GT(game.light_on(actors, {3, 1}), 60);
    EXPECT_LT(game.light_on(actors, other), 8);
    std::set<std::string> words;
    picture_with({}, [&](Canvas& canvas) {
        canvas.watcher = [&](Drawn const& piece) { words.insert(piece.text); };
        draw_frame(canvas, game);
    });
    EXPECT_TRUE(words.contains("Caught by Shark"));
}

TEST(LastPearls, StandOutOnlyOnceFewAreLeft) {
    Maze const maze = reef_maze();
    Camera const camera = frame_maze(maze, {0, 0, 640, 360}, 16, {});
    State state;
    state.dots.insert(maze.number({3, 1}));
    auto const picture = [&](int left, std::int64_t tick, DisplayOptions display_options = {}) {
        state.dots_left = left;
        state.tick = tick;
        return picture_with(display_options,
                            [&](Canvas& canvas) { draw_last_pearls(canvas, camera, state, maze); });
    };
    EXPECT_EQ(lit_box(picture(9, 30)).width, 0);
    EXPECT_GT(lit_box(picture(8, 30)).width, camera.tile);
    EXPECT_NE(picture(8, 30).pixels, picture(8, 50).pixels);
    EXPECT_EQ(picture(8, 30, {.reduced_flashing = true}).pixels,
              picture(8, 50, {.reduced_flashing = true}).pixels);
}

TEST(Win, TheSubmarineLoopsAwayFromTheTopAndComesBack) {
    for (Position const start : {centre_of(Tile{9, 9}), centre_of(Tile{9, 1})}) {
        VictoryStep const top = victory_step(start, false, victory_loop_time / 2);
        EXPECT_EQ(std::abs(top.pose.tilt), 180);
        EXPECT_GT(std::abs(top.place.y - start.y), 2 * tile_units);
        EXPECT_GT(top.place.y, 0);
        EXPECT_EQ(victory_step(start, false, victory_loop_time).place, start);
    }
}

/// How often in any one second a brightness rises by a twentieth of white, and falls again.
int most_flashes_a_second(std::vector<int> const& brightnesses) {
    constexpr int change = 13;
    std::vector<int> flashes;
    int extreme = brightnesses.front();
    bool has_risen = false;
    int most = 0;
    for (int tick = 0; tick < std::ssize(brightnesses); ++tick) {
        int const now = brightnesses[tick];
        extreme = has_risen ? std::max(extreme, now) : std::min(extreme, now);
        if (std::abs(now - extreme) < change) continue;
        if (has_risen) flashes.push_back(tick);
        has_risen = !has_risen;
        extreme = now;
        std::erase_if(flashes, [tick](int flash) { return flash <= tick - ticks_per_second; });
        most = std::max(most, static_cast<int>(flashes.size()));
    }
    return most;
}

TEST(Moments, NoneFlashesMoreThanThreeTimesASecond) {
    // Three flares, a chain of four, and the last pearl.
    WatchedGame game{"ghosts: shark eel crab shrimp\n"
                     "######################\n"
                     "#.G G G G    o  o  oP#\n"
                     "######################\n"};
    constexpr int block = 4 * 16;
    std::vector<std::vector<int>> blocks(game.camera.field.width / block);
    int bursts = 0;

    while (!level_is_over(game.run.state(), game.run.level())) {
        bursts += game.play(1, {.invincible = true}).ghosts_eaten;
        if (game.run.state().phase == Phase::ready) continue;
        Image const image = game.picture([&](Canvas& canvas) {
            canvas.shift = game.view.jolt(canvas, game.camera);
            game.view.draw_maze(canvas, game.camera, game.run.level(), 1);
            game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
        });
        for (int x = 0; std::vector<int> & brightnesses : blocks)
            brightnesses.push_back(brightness(average(image, {block * x++, 0, block, block})));
    }
    EXPECT_GE(bursts, 4);
    int most = 0;
    for (std::vector<int> const& brightnesses : blocks)
        most = std::max(most, most_flashes_a_second(brightnesses));
    EXPECT_GE(most, 1);
    EXPECT_LE(most, 3);
}

} // namespace
} // namespace ghostreef
