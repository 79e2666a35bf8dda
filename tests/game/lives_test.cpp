#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

/// The ticks that end in the current phase, counting the one just played. Nothing may move in them.
Ticks length_of_pause(Scene& scene) {
    Phase const phase = scene.state.phase;
    Life const frozen = scene.life();
    Ticks length = 0;
    for (; scene.state.phase == phase && length < 1000; ++length) {
        EXPECT_EQ(scene.life(), frozen);
        scene.tick();
    }
    return length;
}

TEST(Pauses, ReadyLastsTwoSeconds) {
    Scene scene{lagoon_board()};
    scene.state = new_game(scene.level, 1);
    scene.tick();
    EXPECT_EQ(length_of_pause(scene), 120);
    EXPECT_EQ(scene.state.phase, Phase::play);
}

TEST(Pauses, EatingAGhostStopsEverythingForAQuarterOfASecond) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    scene.eat_power_dot();
    scene.meet(shark);
    EXPECT_EQ(scene.state.phase, Phase::ghost_eaten);
    EXPECT_EQ(length_of_pause(scene), 15);
    EXPECT_EQ(scene.state.phase, Phase::play);
}

TEST(Pauses, APressWhileAGhostIsEatenIsNotLost) {
    Scene scene = lagoon_scene();
    scene.eat_power_dot();
    scene.meet(shark);
    scene.tap(up);
    for (int i = 0; i < 14; ++i) scene.tick();
    EXPECT_EQ(scene.player().heading, up);
}

TEST(Pauses, DyingLastsASecondAndAHalfAndLeadsToReady) {
    Scene scene = lagoon_scene();
    scene.invincible = false;
    scene.meet(shark);
    EXPECT_EQ(scene.state.phase, Phase::dying);
    EXPECT_EQ(length_of_pause(scene), 90);
    EXPECT_EQ(scene.state.phase, Phase::ready);
    EXPECT_EQ(length_of_pause(scene), 120);
}

TEST(Lives, TheThirdDeathEndsTheGameForGood) {
    Scene scene = lagoon_scene();
    std::vector<Phase> phases;
    for (int death = 0; death < 3; ++death) {
        scene.die_of(shark);
        phases.push_back(scene.state.phase);
    }
    EXPECT_EQ(phases, (std::vector{Phase::ready, Phase::ready, Phase::game_over}));
    State const over = scene.state;
    scene.tap(right);
    EXPECT_EQ(scene.state, over);
}

TEST(Lives, ADeathKeepsDotsAndScoreAndResetsEverythingElse) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    scene.run(400);
    scene.eat_dots(40);
    scene.eat_power_dot();
    scene.meet(eel);
    scene.run(1);
    scene.player().turn = Turn{{1, 13}, right};
    State const before = scene.state;
    scene.invincible = false;
    ASSERT_TRUE(scene.meet(puffer).death);
    scene.tap(right);
    scene.ticks_until([&] { return scene.state.phase == Phase::ready; });

    EXPECT_EQ(scene.state.dots, before.dots);
    EXPECT_EQ(scene.state.score, before.score);
    Life fresh = new_game(scene.level, 1).life;
    fresh.after_death = true;
    fresh.frenzy_held_back = true;
    EXPECT_EQ(scene.life(), fresh);
}

} // namespace
} // namespace ghostreef
