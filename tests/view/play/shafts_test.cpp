#include "descent_game.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/shafts.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// The second reef has a line to the surface.
WatchedGame second_reef(std::string const& submarine = "") {
    return WatchedGame{GameSetup{descent_mode(submarine), descent_rules(), 2}};
}

void open_shafts(WatchedGame& game) {
    change(game, [&](State& state) { state.goal_progress = goal_target(game.maze()); });
}

TEST(Shafts, OffersLightUpOnTheOuterWallClearOfLanesBandAndHints) {
    for (Size const size : {small_window, stage_size}) {
        WatchedGame game = second_reef();
        Camera camera;
        Rect room;
        auto const picture = [&] {
            return picture_with(
                {},
                [&](Canvas& canvas) {
                    Stage const stage{canvas};
                    camera = game.view.camera(stage, game.maze(), 1);
                    room = stage.band(hud_height, stage_size.height - key_hints_height);
                    draw_shafts(canvas, camera, game.run.state(), game.run.level());
                },
                size);
        };
        Image const shut = picture();
        open_shafts(game);
        Image const open = picture();
        EXPECT_EQ(intersection(lit_box(shut), room), lit_box(shut));
        for (Tile const shaft : game.maze().shafts) {
            for (int const side : {-2, 2}) {
                if (shaft.y == 0 && side > 0) continue; // The line has no hazard.
                Rect const beside = camera.square(shaft + Tile{side, 0});
                EXPECT_GT(brightness(average(shut, beside)), 25);
                EXPECT_GT(brightness(average(open, beside)),
                          brightness(average(shut, beside)) + 15);
                Tile const lane = shaft + Tile{side, shaft.y == 0 ? 1 : -1};
                EXPECT_EQ(average(open, camera.square(lane)), ink::black);
            }
        }
    }
}

TEST(Shafts, OffersAreAsBrightInDarkWater) {
    auto const hazard_in = [](std::string const& submarine) {
        WatchedGame game = second_reef(submarine);
        change(game, [](State& state) { state.phase = Phase::play; });
        return average(game.lanes(),
                       game.camera.square(game.maze().shafts.back() + Tile{2, 0}).inset(5));
    };
    EXPECT_NEAR(hazard_in("angler").red, hazard_in("minnow").red, 40);
}

TEST(Shafts, TheBandCountsToThemAndThenToTheBonus) {
    WatchedGame game{with_descent_rules("goal: exit 50\nghosts: shark\n"
                                        "##############################\n"
                                        "#E......P                   G#\n"
                                        "##############################\n")};
    EXPECT_THAT(words_of(game), testing::IsSupersetOf({"Shafts need", "3"}));
    game.play_until(&Events::shafts_opened);
    EXPECT_THAT(words_of(game), testing::IsSupersetOf({"Bonus needs", "3"}));
    std::int64_t score = 0;
    do {
        score = game.run.state().score;
    } while (!game.play().last_dot);
    ASSERT_EQ(game.run.state().score - score, 2010);
    EXPECT_TRUE(words_of(game).contains("open"));
    EXPECT_TRUE(floats(game, "+2,000", ink::brass, 5));
}

TEST(Shafts, TheSubmarineSinksOrIsHauledUpAndNothingBursts) {
    for (bool const surfaces : {false, true}) {
        WatchedGame game = second_reef();
        game.camera.origin.y = 48;
        game.camera.field.height = game.camera.visible.height += 64;
        Tile const shaft = surfaces ? game.maze().shafts.front() : game.maze().shafts.back();
        open_shafts(game);
        change(game, [&](State& state) {
            state.phase = Phase::play;
            state.life.player.position = centre_of(shaft);
            state.life.ghost_count = 0;
        });
        ASSERT_TRUE(game.play().cleared);
        auto const hull = [&] {
            return lit_box(game.picture([&](Canvas& canvas) {
                canvas.display_options.high_contrast = true; // Without its bubbles.
                game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
            }));
        };
        game.play(12);
        Rect const docked = hull();
        game.play(36);
        if (surfaces) {
            EXPECT_LT(hull().y, docked.y - game.camera.tile);
        } else {
            EXPECT_LT(hull().width * hull().height, docked.width * docked.height / 2);
        }
        game.play(60);
        EXPECT_EQ(lit_box(game.actors()).width, 0);
    }
}

} // namespace
} // namespace ghostreef
