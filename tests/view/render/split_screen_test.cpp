#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/seat_marks.hpp"
#include "posed_game.hpp"

namespace ghostreef {
namespace {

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
