#include "framed_game.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "ghostreef/view/scenes/title_scene.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

constexpr DisplayOptions stillness{.still_water = true};

/// Something must move between the two moments, and nothing may in still water.
void expect_only_still_water_rests(std::function<void(Canvas&)> const& earlier,
                                   std::function<void(Canvas&)> const& later) {
    EXPECT_FALSE(picture_with({}, earlier).pixels == picture_with({}, later).pixels);
    EXPECT_TRUE(picture_with(stillness, earlier).pixels == picture_with(stillness, later).pixels);
}

TEST(StillWater, NothingMovesInAMazeWhileTheRulesMoveNothing) {
    WatchedGame game{every_tile};
    WatchedGame wreck{every_tile};
    wreck.run = GameRun{setup_for(reef_maze(), "plain", 5)};
    for (WatchedGame const* const watched : {&game, &wreck}) {
        auto const at_tick = [watched](std::int64_t tick) {
            return [watched, tick](Canvas& canvas) {
                State state = watched->run.state();
                state.tick = tick;
                state.life.bonus = 100;
                WatchedGame shown = *watched;
                shown.view.jump_to(state);
                draw_frame(canvas, shown);
            };
        };
        expect_only_still_water_rests(at_tick(0), at_tick(77));
    }
}

TEST(StillWater, TheSubmarineMovesAndLeavesNoWake) {
    WatchedGame game{ring_with("." + std::string(20, ' ') + "P" + std::string(20, '.'))};
    while (game.run.state().life.player.tile().x > 10) game.play();
    Image const image = picture_with(stillness, [&](Canvas& canvas) {
        game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
    });
    constexpr Rect astern{13 * 16, 0, 5 * 16, 32};
    auto const is_lit = [](Color color) { return brightness(color) > 20; };
    EXPECT_GT(game.light_on(image, {10, 1}), 40);
    EXPECT_TRUE(std::ranges::none_of(colors_in(image, astern), is_lit));
    EXPECT_TRUE(std::ranges::any_of(colors_in(game.actors(), astern), is_lit));
}

TEST(StillWater, ACurrentStillPointsItsWay) {
    auto const picture_of_current = [](Cell cell, std::int64_t tick) {
        return picture_with(stillness,
                            [&](Canvas& canvas) {
                                canvas.sprite(sprite_of(cell, tick).value_or(sprites::dot),
                                              {24, 24}, 48);
                            },
                            {48, 48});
    };
    Image const right = picture_of_current(Cell::current_right, 0);
    Image const left = picture_of_current(Cell::current_left, 0);
    EXPECT_TRUE(right.pixels == picture_of_current(Cell::current_right, 17).pixels);
    int unlike = 0;
    for (std::size_t i = 0; i < right.pixels.size(); ++i) {
        auto const blue = [i](Image const& image) {
            return static_cast<int>(image.pixels[i] & 0xFFU);
        };
        unlike += int{std::abs(blue(right) - blue(left)) > 80};
    }
    EXPECT_GT(unlike, 30);
}

TEST(StillWater, TheTitleRests) {
    RuleSet const rules = test_rules("plain");
    auto const at_tick = [&](double ticks) {
        return [&, ticks](Canvas& canvas) {
            draw_title_scene(Stage{canvas}, rules.values->cast, {330, 200, 630, 300}, ticks);
        };
    };
    expect_only_still_water_rests(at_tick(0), at_tick(500));
}

TEST(StillWater, APuzzleRests) {
    Puzzle const puzzle{maze_from("#########\n#P..R..E#\n#########\n")};
    auto const after = [&](Ticks ticks) {
        return [&, ticks](Canvas& canvas) {
            PuzzleView view{puzzle};
            for (int tick = 0; tick < ticks; ++tick) view.follow(puzzle);
            view.draw(Stage{canvas}, puzzle, 1, false);
        };
    };
    expect_only_still_water_rests(after(0), after(40));
}

} // namespace
} // namespace ghostreef
