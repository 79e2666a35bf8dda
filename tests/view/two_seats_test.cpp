#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/minds.hpp"
#include "ghostreef/view/seat_marks.hpp"
#include "ghostreef/view/whereabouts.hpp"
#include "watched_game.hpp"

#include <set>

namespace ghostreef {
namespace {

/// The pixels in an area that are plainly copper, for seat 0, or blue.
int paint_of_seat(int seat, Image const& image, Rect area) {
    return static_cast<int>(std::ranges::count_if(colors_in(image, area), [seat](Color color) {
        int const own = seat == 0 ? color.red : color.blue;
        return own > 130 && own > color.green + 40 &&
               own > (seat == 0 ? color.blue : color.red) + 90;
    }));
}

int paint_of_seat(int seat, Image const& image) {
    return paint_of_seat(seat, image, whole_of(image));
}

/// A game for two with a state that a test may set as it likes, drawn at 24 pixels a tile.
struct PosedGame {
    PosedGame(std::string const& map, Seating seating)
        : run(seated(setup_for(maze_from(map)), seating)), state(run.state()) {
        state.phase = Phase::play;
        camera.tile = 24;
        camera.origin = {0, 48};
        Maze const& maze = run.level().maze();
        camera.field = camera.visible = {0, 0, 24 * maze.width(), 24 * maze.height() + 48};
    }

    [[nodiscard]] Image picture(std::function<void(Canvas&)> const& draw) const {
        return draw_offscreen(camera.field.size(), checkout().assets(), draw);
    }

    [[nodiscard]] Image actors() const {
        return picture(
            [&](Canvas& canvas) { GameView{state}.draw_actors(canvas, camera, run.level(), 1); });
    }

    [[nodiscard]] Rect around(Actor actor) const {
        return centred_on(camera.pixel(actor.position), {56, 56});
    }

    GameRun run;
    State state;
    Camera camera;
};

std::string const two_starts = ring_with("....P.........P.......");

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
    Rect const words = lit_box(game.picture([&](Canvas& canvas) {
        view.draw_words(Stage{canvas}, game.camera, game.run.level().maze(), 1);
    }));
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

std::string const three_ghosts = "ghosts: crab eel "
                                 "puffer\n####################\n#..P...............#\n#.###########"
                                 "#####.#\n#.G......G......G..#\n####################\n";

TEST(HuntInView, MarksTheSteeredGhostMostAndTheNextOneLess) {
    PosedGame game{three_ghosts, Seating::hunt};
    auto const marks = [&](int slot) {
        return paint_of_seat(1, game.actors(), game.around(game.state.life.ghost_slots[slot]));
    };
    for (std::uint8_t slot = 0; slot < 3; ++slot) {
        game.state.life.reins.slot = slot;
        EXPECT_GT(marks(slot), marks((slot + 1) % 3));
        EXPECT_GT(marks((slot + 1) % 3), 20);
        EXPECT_EQ(marks((slot + 2) % 3), 0);
    }
}

TEST(HuntInView, TheCraftIsTheDiversAndTheMarksAreTheHunters) {
    PosedGame game{three_ghosts, Seating::hunt};
    constexpr Tile corner{18, 1};
    game.state.life.reins.turn = Turn{corner, Direction::left};
    for (std::uint8_t diver = 0; diver < most_seats; ++diver) {
        game.state.diver = diver;
        Image const image = game.actors();
        EXPECT_GT(paint_of_seat(diver, image, game.around(game.state.life.player)), 60);
        EXPECT_GT(paint_of_seat(1 - diver, image, game.camera.square(corner)), 10);
    }
}

TEST(HuntInView, TheSteeredGhostHasNoPlanToShow) {
    PosedGame game{ring_with("....P....."), Seating::hunt};
    auto const plans = [&] {
        return light_of(game.picture([&](Canvas& canvas) {
            draw_plans(canvas, game.camera, game.state, game.run.level());
        }));
    };
    EXPECT_EQ(plans(), 0);
    game.state.life.reins.slot.reset();
    EXPECT_GT(plans(), 0);
}

TEST(HuntInView, InDarkWaterTheHunterSeesTheWayAsTheDiverDoes) {
    auto const light_by_ghost = [](Seating seating) {
        WatchedGame game{ring_with("........P.......................", "light: 3\n"), seating};
        while (game.run.state().life.player.tile().x > 6) game.play();
        return game.light_on(game.lanes(), game.run.state().life.ghosts()[0].tile());
    };
    EXPECT_GT(light_by_ghost(Seating::hunt), 3 * light_by_ghost(Seating::alone));
}

TEST(HuntInView, TheHudTellsTheHalfTheScoresAndTheTime) {
    std::set<std::vector<std::uint32_t>> seen;
    State state;
    state.seating = Seating::hunt;
    auto const is_new = [&] {
        return seen
            .insert(
                draw_offscreen(stage_size, checkout().assets(),
                               [&](Canvas& canvas) { draw_hud(Stage{canvas}, state, {}, {}, ""); })
                    .pixels)
            .second;
    };
    EXPECT_TRUE(is_new());
    state.diver = 1;
    EXPECT_TRUE(is_new());
    state.first_half_score = 500;
    EXPECT_TRUE(is_new());
    state.score = 10;
    EXPECT_TRUE(is_new());
    state.half_age = ticks_per_second;
    EXPECT_TRUE(is_new());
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

/// As long as a map can be, with a tunnel, two whirlpools and a ghost at each end.
std::string long_hall() {
    std::string const wall = std::string(100, '#') + '\n';
    return "ghosts: shark eel\n" + wall + "#G.@" + std::string(92, '.') + "@.G#\n" +
           std::string(8, '.') + 'P' + std::string(91, '.') + "\n#" + std::string(97, '.') +
           "P#\n" + wall;
}

TEST(SplitScreen, IsOnlyForTwoOnAMapThatScrolls) {
    draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
        auto const is_split = [&](std::string const& map, Seating seating) {
            WatchedGame const game{map, seating};
            return game.view.camera(Stage{canvas}, game.maze(), 1).pane.has_value();
        };
        EXPECT_TRUE(is_split(long_hall(), Seating::crew));
        EXPECT_FALSE(is_split(long_hall(), Seating::alone));
        EXPECT_FALSE(is_split(two_starts, Seating::crew));
    });
}

void expect_both_stay_in_view(Stage const& stage, Seating seating) {
    WatchedGame game{long_hall(), seating};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::random, 1, 1);
    for (int tick = 0; tick < 2000; ++tick) {
        Input second = pilot->next_input(game.run.state(), game.run.level());
        second.swap = tick % 90 == 0;
        game.play(1, {.invincible = true}, second);
        for (int const seat : {0, 1}) {
            Camera const camera = game.view.camera(stage, game.maze(), 1, seat);
            Point const figure = camera.pixel(place_of_seat(game.run.state(), seat));
            ASSERT_TRUE(camera.field.inset(-1).contains(figure)) << "tick " << tick;
            ASSERT_EQ(camera.field.x > 0, seat == 1);
        }
    }
}

TEST(SplitScreen, KeepsBothInViewThroughTunnelsAndSwaps) {
    for (Size const window : {Size{640, 360}, Size{961, 540}}) {
        draw_offscreen(window, checkout().assets(), [](Canvas& canvas) {
            for (Seating const seating : {Seating::crew, Seating::hunt})
                expect_both_stay_in_view(Stage{canvas}, seating);
        });
    }
}

TEST(SplitScreen, HalvesThatLookAtOnePlaceAreAlikeAndKeepToThemselves) {
    std::string map = "light: 4\n" + long_hall();
    map[map.rfind('P')] = '.';
    WatchedGame const game{map, Seating::crew};
    std::array<Rect, most_seats> panes;
    Image const image = draw_offscreen({961, 540}, checkout().assets(), [&](Canvas& canvas) {
        for (int const seat : {0, 1}) {
            Camera const camera = game.view.camera(Stage{canvas}, game.maze(), 1, seat);
            game.view.draw_maze(canvas, camera, game.run.level(), 1);
            game.view.draw_actors(canvas, camera, game.run.level(), 1);
            panes[seat] = camera.window(canvas);
        }
    });
    EXPECT_GT(paint_of_seat(1, image, panes[0]), 20);
    EXPECT_TRUE(colors_in(image, panes[0]) == colors_in(image, panes[1]));
    EXPECT_EQ(average(image, {panes[0].right(), 0, panes[1].x - panes[0].right(), 540}),
              ink::black);
}

TEST(SplitScreen, APinAtTheEdgePointsToOneWhoIsOutOfSight) {
    Camera camera;
    camera.field = {0, 0, 400, 400};
    auto const pin_for = [&](Tile tile) {
        return lit_box(draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
            draw_way_to_seat(Stage{canvas}, camera, centre_of(tile), 1);
        }));
    };
    EXPECT_EQ(pin_for({20, 20}), Rect{});
    EXPECT_TRUE((Rect{360, 190, 40, 20}).contains(pin_for({90, 12}).centre()));
    EXPECT_TRUE((Rect{0, 0, 40, 40}).contains(pin_for({-30, -30}).centre()));
}

} // namespace
} // namespace ghostreef
