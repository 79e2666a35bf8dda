#include "ghostreef/game/crew.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "posed_game.hpp"

namespace ghostreef {
namespace {

TEST(CrewInView, EachHasItsOwnCraftAndNeitherHidesTheOther) {
    PosedGame game{two_starts, Seating::crew};
    game.state.life.ghost_count = 0;
    Image const apart = game.actors();
    EXPECT_EQ(paint_of_seat(1, apart, game.around(game.state.life.player)), 0);
    EXPECT_GT(paint_of_seat(1, apart, game.around(game.state.life.mate)), 60);
    game.state.life.mate = game.state.life.player;
    for (int const seat : {0, 1})
        EXPECT_GT(paint_of_seat(seat, game.actors()), paint_of_seat(seat, apart) / 2) << seat;
}

TEST(CrewInView, OnOneStartTheyWaitSideBySide) {
    WatchedGame const game{ring_with(".........P........"), Seating::crew};
    EXPECT_GT(game.view.figure_of_seat(game.run.level(), 1, 1).x -
                  game.view.figure_of_seat(game.run.level(), 0, 1).x,
              tile_units);
}

TEST(CrewInView, TheLifebuoyLosesAPartEachSecond) {
    PosedGame game{two_starts, Seating::crew};
    std::int64_t before = std::numeric_limits<std::int64_t>::max();
    for (int seconds = 10; seconds > 0; --seconds) {
        game.state.life.mate.disabled = seconds * ticks_per_second - 40;
        std::int64_t const light = light_of(game.actors());
        EXPECT_LT(light, before) << seconds;
        game.state.life.mate.disabled -= 19;
        EXPECT_EQ(light_of(game.actors()), light) << seconds;
        before = light;
    }
}

TEST(CrewInView, OnlyThoseWhoAreDownFloatAwayAndAllAreWithoutAir) {
    auto const are_left = [](Ticks first, Ticks second) {
        PosedGame game{two_starts, Seating::crew};
        game.state.life.player.disabled = first;
        game.state.life.mate.disabled = second;
        game.state.phase = Phase::dying;
        game.state.phase_age = game.run.level().rules().pauses.dying;
        Image const image = game.actors();
        return std::pair{paint_of_seat(0, image, game.around(game.state.life.player)) > 0,
                         paint_of_seat(1, image) > 0};
    };
    EXPECT_EQ(are_left(1, 0), std::pair(false, true));
    EXPECT_EQ(are_left(0, 1), std::pair(true, false));
    EXPECT_EQ(are_left(200, rescue_ticks), std::pair(false, false));
    EXPECT_EQ(are_left(0, 0), std::pair(false, false));
}

TEST(CrewInView, ARescueIsCheeredWhereItHappens) {
    PosedGame game{two_starts, Seating::crew};
    State disabled = game.state;
    disabled.life.mate.disabled = 100;
    GameView view{disabled};
    Events events;
    events.rescued = true;
    view.follow(game.state, game.run.level(), events);
    Image const cheered = game.picture(
        [&](Canvas& canvas) { view.draw_actors(canvas, game.camera, game.run.level(), 1); });
    auto const gain = [&](Player const& submarine) {
        return brightness(average(cheered, game.around(submarine))) -
               brightness(average(game.actors(), game.around(submarine)));
    };
    EXPECT_GT(gain(game.state.life.mate), 20);
    EXPECT_EQ(gain(game.state.life.player), 0);
}

TEST(CrewInView, PointsFloatUpFromTheOneThatWonThem) {
    PosedGame game{two_starts, Seating::crew};
    GameView view{game.state};
    Ghost& ghost = game.state.life.ghosts()[0];
    ghost.position = game.state.life.mate.position;
    ghost.mode = GhostMode::eaten;
    Events events;
    events.ghost = true;
    events.ghost_points = 200;
    view.follow(game.state, game.run.level(), events);
    Rect const words =
        lit_box(game.picture([&](Canvas& canvas) { view.draw_words(Stage{canvas}, game.camera); }));
    EXPECT_NEAR(words.centre().x, game.camera.pixel(ghost.position).x, 4);
}

TEST(CrewInView, TheSecondLeavesAWakeAndStirsAWhirlpoolToo) {
    WatchedGame game{"ghosts: "
                     "none\n######################\n#P##@.......@...P....#\n#.##.#######.#######.#"
                     "\n#....................#\n######################\n",
                     Seating::crew};
    game.play_until(&Events::whirlpool);
    Image const image = game.actors();
    EXPECT_GT(game.light_on(image, {12, 1}), 30);
    EXPECT_GT(brightness(std::ranges::max(colors_in(image, {14 * 16, 0, 32, 40}), {}, brightness)),
              40);
    EXPECT_TRUE(colors_in(game.actors(0), {32, 0, 96, 40}) == colors_in(image, {32, 0, 96, 40}));
}

TEST(CrewInView, MindsShowWhomAGhostHunts) {
    PosedGame game{two_starts, Seating::crew};
    game.state.life.ghosts()[0].mode = GhostMode::chase;
    auto const shows_copper = [&] {
        return paint_of_seat(
                   0, draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
                       draw_modes(Stage{canvas}, game.camera, game.state, game.run.level());
                   })) > 20;
    };
    EXPECT_FALSE(shows_copper());
    game.state.life.mate.disabled = 1;
    EXPECT_TRUE(shows_copper());
}

TEST(CrewInView, APictureOrThumbnailOfAMapHasTheSecondStart) {
    auto const skiffs = [](std::string const& map) {
        PosedGame const game{map, Seating::alone};
        auto const thumbnail = [&](int width) {
            return draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
                draw_thumbnail(Stage{canvas}, game.run.level().maze(), {0, 0, width, 200}, "");
            });
        };
        return std::array{paint_of_seat(1, render_map(game.run.level(), checkout().assets())),
                          paint_of_seat(1, thumbnail(600)), paint_of_seat(1, thumbnail(200))};
    };
    auto const with = skiffs(two_starts);
    auto const without = skiffs(ring_with("....P................."));
    for (std::size_t i = 0; i < with.size(); ++i) EXPECT_GT(with[i], without[i] + 10) << i;
}

TEST(DarkWater, UnderTwoLampsEachPlaceIsAsLightAsTheNearerMakesIt) {
    Camera camera;
    camera.tile = 20;
    auto const picture = [&](Darkness const& dark) {
        return draw_offscreen({400, 300}, checkout().assets(), [&](Canvas& canvas) {
            canvas.fill({0, 0, 400, 300}, ink::white);
            dark.draw(canvas, camera);
        });
    };
    auto const green = [](std::uint32_t pixel) { return static_cast<int>(pixel >> 8U & 0xFFU); };
    Position const first = centre_of(Tile{6, 6});
    Image const alone = picture({first, 4, Darkness::full});
    for (Tile const tile :
         {Tile{6, 6}, {7, 6}, {6, 11}, {11, 9}, {1, 2}, {7, 0}, {18, 13}, {60, 6}}) {
        Position const second = centre_of(tile);
        Image const other = picture({second, 4, Darkness::full});
        Image const both = picture({first, 4, Darkness::full, second});
        for (std::size_t i = 0; i < both.pixels.size(); ++i) {
            ASSERT_NEAR(green(both.pixels[i]),
                        std::max(green(alone.pixels[i]), green(other.pixels[i])), 14)
                << tile.x << ',' << tile.y << ", pixel " << i;
        }
    }
}

} // namespace
} // namespace ghostreef
