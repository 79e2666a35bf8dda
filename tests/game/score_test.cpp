#include "scene.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

TEST(Score, ADotIsTenAndAPowerDotAHundred) {
    Scene scene = lagoon_scene();
    scene.eat_dots(1);
    EXPECT_EQ(scene.state.score, 10);
    scene.eat_power_dot();
    EXPECT_EQ(scene.state.score, 110);
    EXPECT_EQ(scene.state.dots_left, 135);
}

TEST(Score, EatingCostsTimeIfTheRulesSaySo) {
    auto const stop_after = [](std::string_view map, Rules const& rules) {
        Scene scene{board_from(map), rules};
        scene.ticks_until([&] { return scene.state.score > 0; });
        Ticks stopped = 0;
        while (stopped < 10 && scene.player_pace() == 0) ++stopped;
        return stopped;
    };
    std::string_view const dot = "######\n# .P.#\n######";
    std::string_view const power_dot = "######\n# oP.#\n######";
    EXPECT_EQ(stop_after(dot, plain_rules()), 0);
    EXPECT_EQ(stop_after(power_dot, plain_rules()), 0);
    EXPECT_EQ(stop_after(dot, quirky_rules()), 2);
    EXPECT_EQ(stop_after(power_dot, quirky_rules()), 5);
}

TEST(Score, PassingTheMarkGivesOneMoreLifeOnce) {
    auto const lives_after_a_dot_at = [](std::int64_t score) {
        Scene scene = lagoon_scene();
        scene.state.score = score;
        scene.eat_dots(1);
        EXPECT_EQ(scene.state.score, score + 10);
        return scene.state.lives;
    };
    EXPECT_EQ(lives_after_a_dot_at(14'980), 3);
    EXPECT_EQ(lives_after_a_dot_at(14'990), 4);
    EXPECT_EQ(lives_after_a_dot_at(15'000), 3);
    EXPECT_EQ(lives_after_a_dot_at(29'990), 3);
    EXPECT_EQ(lives_after_a_dot_at((std::int64_t{1} << 32U) + 14'990), 3);
}

TEST(Bonus, AppearsAfterItsCountsOfDotsAndStaysItsTime) {
    Scene scene = lagoon_scene();
    std::vector<int> appearances;
    for (int eaten = 1; eaten <= 130; ++eaten) {
        scene.eat_dots(1);
        if (scene.life().bonus == 0) continue;
        appearances.push_back(eaten);
        EXPECT_EQ(scene.ticks_until([&] { return scene.life().bonus == 0; }), 720);
    }
    EXPECT_EQ(appearances, (std::vector{40, 120}));
}

TEST(Bonus, IsEatenOnceForItsLevelsPoints) {
    Scene scene = lagoon_scene(plain_rules(), 7);
    scene.eat_dots(40);
    scene.put_player({12, 13}, right);
    scene.run(6);
    EXPECT_TRUE(scene.tick().bonus);
    scene.run(20);
    EXPECT_EQ(scene.state.score, 400 + 1500);
}

TEST(Bonus, GoesWithADeathButTheCountOfDotsStays) {
    Scene scene = lagoon_scene();
    scene.eat_dots(40);
    scene.die_of(shark);
    EXPECT_EQ(scene.life().bonus, 0);
    scene.eat_dots(80);
    EXPECT_EQ(scene.life().bonus, 720);
}

} // namespace
} // namespace ghostreef
