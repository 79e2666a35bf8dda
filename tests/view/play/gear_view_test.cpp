#include "descent_game.hpp"
#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/view/play/gear_marks.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// Under way to the left, with the lamp at its first step.
WatchedGame fitted_with(std::string const& keys) {
    WatchedGame game{with_descent_rules("ghosts: shark\n" + keys +
                                        "\n"
                                        "############################\n"
                                        "#===     .     P           #\n"
                                        "#.#######.################.#\n"
                                        "#.#######.################.#\n"
                                        "#o                        G#\n"
                                        "############################\n")};
    start_play(game);
    change(game, [](State& state) { state.life.lamp.charge = Lamp::step_size + 9; });
    return game;
}

constexpr Input press_lamp{.lamp = true};

int light_round(WatchedGame const& game, Image const& image, Position place) {
    return brightness(average(image, centred_on(game.camera.pixel(place), {20, 20})));
}

TEST(GearInView, InkAndADecoyShowInTheDarkAndFadeAsTheyEnd) {
    for (Drop Life::* const drop : {&Life::ink, &Life::decoy}) {
        WatchedGame game = fitted_with("lamp: ink\nlight: 3");
        auto const light_with = [&](Ticks left) {
            change(game, [&](State& state) { state.life.*drop = {{5, 4}, left}; });
            return light_round(game, game.lanes(), centre_of(Tile{5, 4}));
        };
        EXPECT_GT(light_with(200), light_with(5) + 15);
        EXPECT_GT(light_with(5), light_with(0) + 5);
    }
}

TEST(GearInView, ADashLeavesStreaksAndHasAShield) {
    WatchedGame game = fitted_with("lamp: dash");
    game.play(1, press_lamp);
    game.play(20);
    Point const hull = game.camera.pixel(game.run.state().life.player.position);
    auto const is_blue = [](Color color) {
        return color.blue > 120 && color.blue > color.red + 20;
    };
    Image const image = game.picture([&](Canvas& canvas) {
        canvas.display_options.high_contrast = true;
        game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
    });
    EXPECT_GT(count_in(image, {hull.x + 22, hull.y - 8, 16, 16}, is_blue), 20);
    EXPECT_GT(count_in(image, {hull.x - 8, hull.y + 13, 16, 8}, is_blue), 12);
}

TEST(GearInView, TheDrillMarksWhereItComesOutAndDoesNotSlide) {
    WatchedGame game = fitted_with("lamp: drill");
    Tile const landing =
        drill_landing(game.run.state(), game.run.level(), game.run.state().life.player, 8)
            .value_or(Tile{});
    int const marked = light_round(game, game.lanes(), centre_of(landing));
    game.play(1, press_lamp);
    ASSERT_EQ(game.run.state().life.player.tile(), landing);
    EXPECT_EQ(game.view.figure_of_seat(game.run.level(), 0, 0),
              game.run.state().life.player.position);
    game.play(4);
    EXPECT_GT(game.light_on(game.actors(), landing - Tile{0, 2}), 20);

    WatchedGame spent = fitted_with("lamp: drill");
    change(spent, [](State& state) { state.life.lamp.charge = 0; });
    EXPECT_GT(marked, light_round(spent, spent.lanes(), centre_of(landing)) + 15);
}

TEST(GearInView, AStowedFlareStartsWithAFullRing) {
    WatchedGame game = fitted_with("lamp: flare");
    game.play(1, press_lamp);
    Point const hull = game.camera.pixel(game.run.state().life.player.position);
    // The ring runs clockwise from the top, so this part is the first to go.
    EXPECT_GT(
        count_in(game.actors(), {hull.x - 9, hull.y - 16, 6, 5},
                 [](Color color) { return color.green > 190 && color.green > color.red + 40; }),
        2);
}

TEST(GearInView, ACloakedSubmarineIsSheerInKelp) {
    auto const light_in_kelp = [](std::string const& keys) {
        WatchedGame game = fitted_with(keys);
        change(game, [](State& state) { state.life.player.position = centre_of(Tile{2, 1}); });
        return average(game.actors(), game.camera.square({2, 1})).red;
    };
    EXPECT_LT(light_in_kelp("fittings: cloak"), light_in_kelp("fittings: keel") - 40);
}

TEST(GearInView, PearlsFlyToAMagnetAndItsEmblemLightsUp) {
    WatchedGame game = fitted_with("fittings: magnet");
    auto const band = [&] {
        return picture_with({.reduced_flashing = true},
                            [&](Canvas& canvas) { draw_hud_of(Stage{canvas}, game); });
    };
    auto const is_brass = [](Color color) { return color == ink::brass; };
    Rect const past_score{150, 0, 490, 24};
    EXPECT_EQ(count_in(band(), past_score, is_brass), 0);
    game.play_until(&Events::dot);
    ASSERT_FALSE(game.run.state().dots.contains(game.maze().number({9, 3})));
    EXPECT_GT(game.light_on(game.actors(), {9, 3}), 20);
    EXPECT_GT(count_in(band(), past_score, is_brass), 10);
    game.play(12);
    EXPECT_EQ(game.light_on(game.actors(), {9, 3}), 0);
}

TEST(GearInView, AFittingIsDimWhileItRests) {
    WatchedGame game = fitted_with("fittings: backwash");
    auto const light = [&] {
        return light_of(
            picture_with({}, [&](Canvas& canvas) { draw_hud_of(Stage{canvas}, game); }));
    };
    std::int64_t const ready = light();
    change(game, [](State& state) { state.life.rests[0] = 99; });
    EXPECT_LT(light(), ready - 10'000);
}

TEST(GearInView, AGhostInTheWakeHasWavesOnItsNose) {
    auto const light_of_chase = [](std::string const& keys) {
        WatchedGame game = fitted_with(keys);
        change(game, [](State& state) {
            static_cast<Actor&>(state.life.ghosts()[0]) = {centre_of(Tile{17, 1}), Direction::left};
            state.life.player.position.x = centre_of(Tile{15, 1}).x + tile_units / 8;
        });
        return average(game.actors(), game.camera.square({16, 1})).blue;
    };
    EXPECT_GT(light_of_chase("fittings: wake"), light_of_chase("fittings: keel") + 10);
}

TEST(GearInView, ThePeriscopeShowsTheTurnThatIsThenTaken) {
    WatchedGame game = fitted_with("fittings: periscope");
    change(game, [](State& state) {
        static_cast<Actor&>(state.life.ghosts()[0]) = {centre_of(Tile{13, 4}), Direction::left};
    });
    Ghost const& ghost = game.run.state().life.ghosts()[0];
    Turn const turn = next_turn(game.run.state(), game.run.level(), ghost).value_or(Turn{});
    EXPECT_EQ(turn.tile, (Tile{9, 4}));
    WatchedGame const blind = fitted_with("fittings: keel");
    EXPECT_GT(game.light_on(game.lanes(), turn.tile),
              blind.light_on(blind.lanes(), turn.tile) + 10);
    while (tile_ahead(ghost, game.maze()).x >= 9 && tile_ahead(ghost, game.maze()).y == 4)
        game.play();
    EXPECT_EQ(ghost.heading, turn.direction);
}

TEST(GearInView, EachHullShapeIsDrawnInPlay) {
    std::set<std::vector<std::uint32_t>> seen;
    for (std::string const fitting : {"keel", "dart", "auger", "angler"}) {
        WatchedGame const game{
            with_descent_rules(ring_with("....P....", "fittings: " + fitting + '\n'))};
        EXPECT_TRUE(seen.insert(game.actors().pixels).second) << fitting;
    }
}

} // namespace
} // namespace ghostreef
