#include "scene.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum GhostName;

TEST(Score, ADotIsTenAndAPowerDotFifty) {
    Scene scene = classic_scene();
    scene.eat_dots(1);
    EXPECT_EQ(scene.state.score, 10);
    scene.eat_power_dot();
    EXPECT_EQ(scene.state.score, 60);
    EXPECT_EQ(scene.state.dots_left, 242);
}

TEST(Score, EatingCostsTimeUnderClassicOnly) {
    auto const stop_after = [](std::string_view map, Rules const& rules) {
        Scene scene{board_from(map), rules};
        scene.ticks_until([&] { return scene.state.score > 0; });
        Ticks stopped = 0;
        while (stopped < 10 && scene.player_pace() == 0) ++stopped;
        return stopped;
    };
    std::string_view const dot = "######\n# .P.#\n######";
    std::string_view const power_dot = "######\n# oP.#\n######";
    EXPECT_EQ(stop_after(dot, six_rules()), 0);
    EXPECT_EQ(stop_after(power_dot, six_rules()), 0);
    EXPECT_EQ(stop_after(dot, classic_rules()), 1);
    EXPECT_EQ(stop_after(power_dot, classic_rules()), 3);
}

TEST(Score, TenThousandPointsGiveOneMoreLifeOnce) {
    auto const lives_after_a_dot_at = [](std::int64_t score) {
        Scene scene = classic_scene();
        scene.state.score = score;
        scene.eat_dots(1);
        EXPECT_EQ(scene.state.score, score + 10);
        return scene.state.lives;
    };
    EXPECT_EQ(lives_after_a_dot_at(9'980), 3);
    EXPECT_EQ(lives_after_a_dot_at(9'990), 4);
    EXPECT_EQ(lives_after_a_dot_at(10'000), 3);
    EXPECT_EQ(lives_after_a_dot_at(19'990), 3);
    EXPECT_EQ(lives_after_a_dot_at((std::int64_t{1} << 32U) + 9'990), 3);
}

TEST(Bonus, AppearsAfter70And170DotsForNineAndAHalfSeconds) {
    Scene scene = classic_scene();
    std::vector<int> appearances;
    for (int eaten = 1; eaten <= 230; ++eaten) {
        scene.eat_dots(1);
        if (scene.life().bonus == 0) continue;
        appearances.push_back(eaten);
        EXPECT_EQ(scene.ticks_until([&] { return scene.life().bonus == 0; }), 570);
    }
    EXPECT_EQ(appearances, (std::vector{70, 170}));
}

TEST(Bonus, IsEatenOnceForItsLevelsPoints) {
    Scene scene = classic_scene(six_rules(), 7);
    scene.eat_dots(70);
    scene.put_player({12, 17}, right);
    scene.run(6);
    EXPECT_TRUE(scene.tick().bonus);
    scene.run(20);
    EXPECT_EQ(scene.state.score, 700 + 1000);
}

TEST(Bonus, GoesWithADeathButTheCountOfDotsStays) {
    Scene scene = classic_scene();
    scene.eat_dots(70);
    scene.die_of(blinky);
    EXPECT_EQ(scene.life().bonus, 0);
    scene.eat_dots(100);
    EXPECT_EQ(scene.life().bonus, 570);
}

} // namespace
} // namespace ghostreef
