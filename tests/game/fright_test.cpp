#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum GhostName;

/// All six are out, heading right along row 5.
Scene six_at_large(Rules const& rules = six_rules(), int level = 1) {
    Scene scene =
        classic_scene(rules, level, classic_board_with({all_ghosts.begin(), all_ghosts.end()}));
    for (GhostName const name : all_ghosts) scene.put_ghost(name, {16, 5}, right, 320);
    return scene;
}

TEST(Fright, TurnsAllButFriendyBlueSlowAndRound) {
    for (Rules const* const rules : {&six_rules(), &classic_rules()}) {
        Scene scene = six_at_large(*rules);
        EXPECT_TRUE(scene.eat_power_dot().power_dot);
        EXPECT_EQ(scene.pace_of(blinky), 50);
        EXPECT_EQ(scene.pace_of(friendy), 75);
        scene.run(5);
        for (Ghost const& ghost : scene.life().ghosts()) {
            bool const afraid = ghost.name != friendy;
            EXPECT_EQ(ghost.afraid, afraid);
            EXPECT_EQ(ghost.mode, afraid ? GhostMode::frightened : GhostMode::chase);
            EXPECT_EQ(ghost.heading, afraid ? left : right);
        }
    }
}

TEST(Fright, SpeedsPlayerUpWhileItLasts) {
    Scene scene = classic_scene(six_rules(), 1, classic_board_with({}));
    scene.eat_power_dot();
    scene.run(358);
    scene.put_player({10, 17}, right);
    EXPECT_EQ(scene.player_pace(), 90);
    EXPECT_EQ(scene.player_pace(), 80);
}

TEST(Fright, LastsItsTimeAndEndsWithItsFlashes) {
    struct Row {
        int level;
        Ticks length;
        int flashes;
    };
    for (Row const row : {Row{1, 360, 5}, Row{5, 120, 5}, Row{9, 60, 3}, Row{19, 60, 3}}) {
        Scene scene = classic_scene(six_rules(), row.level);
        scene.eat_power_dot();
        EXPECT_FALSE(fright_flashes(scene.state, scene.level));
        int flashes = 0;
        bool was_white = false;
        Ticks const length = scene.ticks_until([&] {
            bool const white = fright_flashes(scene.state, scene.level);
            flashes += int{white && !was_white};
            was_white = white;
            return !scene.ghost(blinky).afraid;
        });
        EXPECT_EQ(length, row.length);
        EXPECT_EQ(flashes, row.flashes);
        EXPECT_EQ(scene.ghost(blinky).mode, GhostMode::scatter);
    }
}

TEST(Fright, OnClassicLevelsWithoutItGhostsOnlyReverse) {
    Scene scene = six_at_large(classic_rules(), 17);
    scene.eat_power_dot();
    scene.run(4);
    EXPECT_EQ(scene.ghost(pinky).heading, left);
    EXPECT_EQ(scene.pace_of(pinky), 95);
    scene.invincible = false;
    EXPECT_TRUE(scene.meet(pinky).death);
}

TEST(Fright, TheChainDoublesUpTo3200) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    std::vector<int> points;
    for (GhostName const name : {greendy, clyde, inky, pinky, blinky}) {
        points.push_back(scene.meet(name).ghost_points);
        EXPECT_EQ(scene.ghost(name).mode, GhostMode::eaten);
    }
    EXPECT_EQ(points, (std::vector{200, 400, 800, 1600, 3200}));
    EXPECT_EQ(scene.state.score, 50 + 6200);
}

TEST(Fright, ASecondPowerDotRestartsTimeAndChainButSparesEyes) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    scene.meet(pinky);
    scene.run(20);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(pinky).mode, GhostMode::eaten);
    EXPECT_FALSE(scene.ghost(pinky).afraid);
    EXPECT_EQ(scene.meet(inky).ghost_points, 200);
    EXPECT_EQ(scene.ticks_until([&] { return scene.life().fright == 0; }), 360 - 1);
}

TEST(Fright, AGhostInTheHouseTurnsBlueAndComesOutFrightenedIfTimeRemains) {
    Scene scene = classic_scene();
    scene.eat_power_dot();
    for (GhostName const name : {pinky, clyde}) {
        EXPECT_EQ(scene.ghost(name).mode, GhostMode::house);
        EXPECT_TRUE(scene.ghost(name).afraid);
    }
    EXPECT_GT(scene.ticks_until(pinky, GhostMode::frightened), 0);
    scene.ticks_until([&] { return scene.ghost(clyde).mode != GhostMode::house; });
    EXPECT_FALSE(scene.ghost(clyde).afraid);
    EXPECT_NE(scene.ghost(clyde).mode, GhostMode::frightened);
}

TEST(Friendy, IsAngryForThreeSecondsAfterEachPowerDot) {
    Scene scene = classic_scene(six_rules(), 5);
    EXPECT_EQ(scene.ghost(friendy).mode, GhostMode::scatter);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ticks_until(friendy, GhostMode::scatter), 180);
    scene.eat_power_dot();
    scene.run(100);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ticks_until(friendy, GhostMode::scatter), 180);
}

TEST(Friendy, KillsDuringFright) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    scene.invincible = false;
    Events const events = scene.meet(friendy);
    EXPECT_TRUE(events.death);
    EXPECT_FALSE(events.ghost);
}

} // namespace
} // namespace ghostreef
