#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum GhostName;

/// All six are out, heading right along row 5.
Scene six_at_large(Rules const& rules = plain_rules(), int level = 1) {
    Scene scene =
        lagoon_scene(rules, level, lagoon_board_with({all_ghosts.begin(), all_ghosts.end()}));
    for (GhostName const name : all_ghosts) scene.put_ghost(name, {18, 5}, right, 320);
    return scene;
}

TEST(Fright, TurnsAllButFriendyBlueSlowAndRound) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = six_at_large(*rules);
        EXPECT_TRUE(scene.eat_power_dot().power_dot);
        EXPECT_EQ(scene.pace_of(blinky), 44);
        EXPECT_EQ(scene.pace_of(friendy), 70);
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
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({}));
    scene.eat_power_dot();
    scene.run(418);
    scene.put_player({11, 13}, right);
    EXPECT_EQ(scene.player_pace(), 88);
    EXPECT_EQ(scene.player_pace(), 80);
}

TEST(Fright, LastsItsTimeAndEndsWithItsFlashes) {
    struct Row {
        int level;
        Ticks length;
        int flashes;
    };
    for (Row const row : {Row{1, 420, 4}, Row{5, 150, 3}, Row{6, 90, 2}, Row{19, 90, 2}}) {
        Scene scene = lagoon_scene(plain_rules(), row.level);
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

TEST(Fright, OnLevelsWithoutItGhostsOnlyReverse) {
    Scene scene = six_at_large(quirky_rules(), 17);
    scene.eat_power_dot();
    scene.run(4);
    EXPECT_EQ(scene.ghost(pinky).heading, left);
    EXPECT_EQ(scene.pace_of(pinky), 96);
    scene.invincible = false;
    EXPECT_TRUE(scene.meet(pinky).death);
}

TEST(Fright, EachGhostInARowIsWorthMore) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    std::vector<int> points;
    for (GhostName const name : {greendy, clyde, inky, pinky, blinky}) {
        points.push_back(scene.meet(name).ghost_points);
        EXPECT_EQ(scene.ghost(name).mode, GhostMode::eaten);
    }
    EXPECT_EQ(points, (std::vector{250, 500, 1000, 1500, 2500}));
    EXPECT_EQ(scene.state.score, 100 + 5750);
}

TEST(Fright, ASecondPowerDotRestartsTimeAndChainButSparesEyes) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    scene.meet(pinky);
    scene.run(20);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(pinky).mode, GhostMode::eaten);
    EXPECT_FALSE(scene.ghost(pinky).afraid);
    EXPECT_EQ(scene.meet(inky).ghost_points, 250);
    EXPECT_EQ(scene.ticks_until([&] { return scene.life().fright == 0; }), 420 - 1);
}

TEST(Fright, AGhostInTheHouseTurnsBlueAndComesOutFrightenedIfTimeRemains) {
    Scene scene = lagoon_scene();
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
    Scene scene = lagoon_scene(plain_rules(), 5);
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
