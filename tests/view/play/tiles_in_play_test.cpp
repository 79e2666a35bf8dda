#include "ghostreef/game/goal.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "watched_game.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ghostreef {
namespace {

/// A `ring_with` open water inside, without which two whirlpools in a row would be a trap.
std::string room_with(std::string const& top) {
    std::string map = ring_with(top);
    std::size_t const inside = top.size() - 2;
    return map.replace(map.find("." + std::string(inside, '#')) + 1, inside, inside, ' ');
}

int brightest_of(std::vector<Color> const& colors) {
    return brightness(std::ranges::max(colors, {}, brightness));
}

TEST(Whirlpools, AJumpIsNoSlideAndStirsBothEnds) {
    for (char const* const top : {"....@..........@P.....", "..............@@P....."}) {
        WatchedGame game{room_with(top)};
        game.play_until(&Events::whirlpool);
        constexpr Rect upper_lane{0, 0, 280, 40};
        EXPECT_TRUE(colors_in(game.actors(0), upper_lane) == colors_in(game.actors(1), upper_lane))
            << top;
        EXPECT_GT(game.light_on(game.actors(), {16, 1}), 60) << top;
    }
}

TEST(Whirlpools, AScrollingCameraCutsToTheTwin) {
    WatchedGame game{room_with("......@" + std::string(84, '.') + "@P.....")};
    game.play_until(&Events::whirlpool);
    draw_offscreen({640, 360}, checkout().assets(), [&](Canvas& canvas) {
        Camera const camera = game.view.camera(Stage{canvas}, game.maze(), 0);
        ASSERT_TRUE(camera.scrolls);
        EXPECT_TRUE(camera.field.contains(camera.pixel(game.run.state().life.player.position)));
    });
}

TEST(Currents, ThickenTheWake) {
    auto const wake = [](char lane) {
        WatchedGame game{ring_with("." + std::string(20, lane) + "P" + std::string(20, '.'))};
        while (game.run.state().life.player.tile().x > 12) game.play();
        std::vector<Color> const astern = colors_in(game.actors(), {14 * 16, 0, 4 * 16, 40});
        return std::ranges::count_if(astern, [](Color color) { return brightness(color) > 40; });
    };
    EXPECT_GT(wake('<'), 2 * wake(' '));
}

TEST(Gates, OpenAfterTheLastKeyAndAreOpenInAGameThatIsTakenUp) {
    WatchedGame game{ring_with("..|.......K.P.........")};
    constexpr Tile gate{3, 1};
    int const shut = game.light_on(game.lanes(), gate);
    game.play_until(&Events::gates_opened);
    EXPECT_EQ(game.light_on(game.lanes(), gate), shut);
    GameView const taken_up{game.run.state()};
    game.play(sheets::upright_gate.duration());
    int const open = game.light_on(game.lanes(), gate);
    EXPECT_LT(open, shut - 30);
    game.view = taken_up;
    EXPECT_EQ(game.light_on(game.lanes(), gate), open);
}

TEST(Sonar, AStunnedGhostIsRingedInRedUnlessItIsHarmless) {
    auto const red_pixels = [](std::string const& top) {
        WatchedGame game{ring_with(top)};
        game.play_until(&Events::sonar);
        return std::ranges::count_if(game.around_ghost(),
                                     [](Color color) { return color.red > color.green + 90; });
    };
    EXPECT_GT(red_pixels(".....!.P.............."), 30);
    EXPECT_EQ(red_pixels(".....!oP.............."), 0);
}

TEST(Flares, OneThatWillComeBackLeavesAMarkThatGrows) {
    auto const marks = [](std::string const& keys) {
        WatchedGame game{ring_with(".....oP...............", keys)};
        game.play_until(&Events::power_dot);
        game.play(20); // Its fire has moved on.
        int const early = brightness(average(game.lanes(), game.camera.square({6, 1})));
        game.play(power_dot_wait(game.run.level()) / 2);
        return std::pair{early, brightness(average(game.lanes(), game.camera.square({6, 1})))};
    };
    auto const [early, late] = marks("goal: ghosts 3\n");
    EXPECT_NE(early, marks("").first);
    EXPECT_GT(late, early);
}

TEST(DarkWater, IsEvenBeyondTheLampAndClearNearIt) {
    Camera camera;
    camera.tile = 20;
    for (int const reach : {1, 5, 40}) {
        Size const size{20 * (2 * reach + 9), 203};
        Darkness const dark{centre_of(Tile{reach + 3, 4}), reach, Darkness::full};
        Image const image = draw_offscreen(size, checkout().assets(), [&](Canvas& canvas) {
            canvas.fill({0, 0, size.width, size.height}, ink::white);
            dark.draw(canvas, camera);
        });
        Point const lamp = camera.pixel(dark.lamp);
        EXPECT_LT(brightness(average(image, {0, 0, 1, 1})), 30);
        for (int i = 0; i < std::ssize(image.pixels); ++i) {
            double const away = std::hypot(i % size.width - lamp.x, i / size.width - lamp.y) / 20;
            bool const is_right = away >= reach + 1
                                      ? image.pixels[i] == image.pixels[0]
                                      : away > reach / 2.0 || (image.pixels[i] & 0xFFU) > 230;
            ASSERT_TRUE(is_right) << "reach " << reach << ", pixel " << i;
        }
    }
}

TEST(DarkWater, AFarGhostIsAFaintGlowUntilSonarShowsIt) {
    WatchedGame game{ring_with("....!.....P.....................", "light: 3\n")};
    EXPECT_GT(brightest_of(game.around_ghost()), 170) << "before the dive";
    while (game.run.state().life.player.tile().x > 6) game.play();
    EXPECT_GT(brightest_of(game.around_ghost()), 40);
    EXPECT_LT(brightest_of(game.around_ghost()), 130);
    game.play_until(&Events::sonar);
    EXPECT_GT(brightest_of(game.around_ghost()), 170);
}

TEST(DarkWater, AFlareLiftsItAndKeysGlimmerThroughIt) {
    WatchedGame game{ring_with("....o.....P.............K.......", "light: 3\n")};
    while (game.run.state().life.player.tile().x > 6) game.play();
    constexpr Tile far_dot{20, 1};
    int const dark = game.light_on(game.lanes(), far_dot);
    EXPECT_GT(game.light_on(game.lanes(), {25, 1}), 2 * dark);
    game.play_until(&Events::power_dot);
    game.play(30);
    EXPECT_GT(game.light_on(game.lanes(), far_dot), 2 * dark);
}

Image picture_of_hud(State const& state, Map const& map, std::optional<DiveClock> const& dive = {},
                     std::string const& best = "0") {
    Maze maze;
    maze.map = map;
    return draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
        draw_hud(Stage{canvas}, state, maze, {"Best", best}, "", dive);
    });
}

bool has_color(Image const& image, Color color) {
    return std::ranges::count(colors_in(image, {0, 0, 668, hud_height}), color) > 0;
}

TEST(Hud, ShowsTheGoalsProgressAndTheKeysLeft) {
    std::set<std::vector<std::uint32_t>> seen;
    for (Goal const goal : {Goal{Goal::Kind::survive, 90}, Goal{Goal::Kind::ghosts, 90}}) {
        Map map;
        map.goal = goal;
        for (auto const& [progress, keys] : {std::pair{0, 0}, {60, 0}, {60, 1}, {60, 2}}) {
            State state;
            state.goal_progress = progress;
            state.keys_left = keys;
            EXPECT_TRUE(seen.insert(picture_of_hud(state, map).pixels).second);
        }
    }
}

TEST(Hud, TheAirGaugeTurnsRedForTheLastTenSeconds) {
    Map map;
    map.air = 60;
    State state;
    state.life.air = 10 * ticks_per_second + 1;
    EXPECT_FALSE(has_color(picture_of_hud(state, map), ink::coral));
    --state.life.air;
    EXPECT_TRUE(has_color(picture_of_hud(state, map), ink::coral));
    EXPECT_FALSE(has_color(picture_of_hud({}, {}), ink::coral)) << "a map without air";
}

TEST(Hud, ADiveShowsWhenParIsPastAndNoBestScore) {
    DiveClock dive{"First Light", 70 * ticks_per_second, 70};
    EXPECT_FALSE(has_color(picture_of_hud({}, {}, dive), ink::copper));
    ++dive.ticks;
    EXPECT_TRUE(has_color(picture_of_hud({}, {}, dive), ink::copper));
    EXPECT_TRUE(picture_of_hud({}, {}, dive).pixels == picture_of_hud({}, {}, dive, "99").pixels);
}

TEST(Minds, TheHeatMapStopsAtAShutGateAndPassesAnOpenOne) {
    WatchedGame const game{"ghosts: shark\n##########\n#..|.KP.G#\n##########\n"};
    State state = game.run.state();
    HeatMap heat;
    auto const behind_gate = [&] {
        heat.follow(game.run.level(), state, state.life.ghosts()[0]);
        return game.light_on(
            game.picture([&](Canvas& canvas) { heat.draw(canvas, game.camera, game.maze()); }),
            {1, 1});
    };
    EXPECT_EQ(behind_gate(), 0);
    state.keys_left = 0;
    EXPECT_GT(behind_gate(), 0);
}

TEST(Minds, ALineRunsIntoAWhirlpoolAndOnFromItsTwin) {
    WatchedGame const game{room_with("..@......@.P..")};
    PilotThoughts thoughts;
    thoughts.line = {{11, 1}, {3, 1}, {2, 1}};
    Image const image = game.picture(
        [&](Canvas& canvas) { draw_pilot_thoughts(canvas, game.camera, game.maze(), thoughts); });
    for (int const x : {11, 10, 3, 2}) EXPECT_GT(game.light_on(image, {x, 1}), 0) << x;
    EXPECT_EQ(game.light_on(image, {6, 1}), 0);
}

} // namespace
} // namespace ghostreef
