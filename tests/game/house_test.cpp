#include "scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

bool is_waiting(Scene& scene, Role role) {
    return scene.ghost(role).house_state == HouseState::waiting;
}

/// The dots eaten by the time that each of the eel, the crab and the shrimp is called.
std::vector<int> dots_at_release(Scene& scene) {
    std::vector<int> counts;
    int eaten = 0;
    scene.put_player({10, 13}, left);
    scene.run(10);
    for (Role const role : {eel, crab, shrimp}) {
        for (; is_waiting(scene, role); ++eaten) scene.eat_dots(1);
        counts.push_back(eaten);
    }
    return counts;
}

TEST(House, SharkAndPufferStartOutsideTheDoorAndTheRestInside) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    for (Ghost const& ghost : scene.life().ghosts()) {
        bool const outside = ghost.role == shark || ghost.role == puffer;
        EXPECT_EQ(ghost.mode, outside ? GhostMode::scatter : GhostMode::house);
        EXPECT_EQ(ghost.position.y, (outside ? 7 : 10) * 640);
    }
    EXPECT_EQ(scene.ghost(shark).position.x, 14 * 640 + 320);
    EXPECT_EQ(scene.ghost(puffer).position.x, 14 * 640 + 320);
}

TEST(House, DotsCallEelCrabAndShrimp) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        auto const counts_at = [&](int level) {
            Scene scene{lagoon_board(), *rules, level};
            return dots_at_release(scene);
        };
        EXPECT_EQ(counts_at(1), (std::vector{0, 25, 70}));
        EXPECT_EQ(counts_at(2), (std::vector{0, 0, 40}));
        EXPECT_EQ(counts_at(3), (std::vector{0, 0, 0}));
    }
}

TEST(House, AfterADeathTheyWaitForMoreDots) {
    for (int const level : {1, 7}) {
        Scene scene = lagoon_scene(plain_rules(), level);
        scene.eat_dots(100);
        scene.die_of(shark);
        EXPECT_EQ(dots_at_release(scene), (std::vector{5, 15, 25}));
    }
}

TEST(House, TheNextLeavesWhenNoDotIsEatenForAWhile) {
    for (int const level : {4, 5}) {
        Ticks const patience = level < 5 ? 300 : 150;
        Scene scene = lagoon_scene(plain_rules(), level);
        scene.die_of(shark);
        scene.put_player({10, 13}, left);
        scene.run(100);
        scene.eat_dots(1);
        for (Role const role : {eel, crab, shrimp}) {
            EXPECT_EQ(scene.ticks_until([&] { return !is_waiting(scene, role); }), patience);
        }
        scene.run(3 * patience);
        EXPECT_TRUE(is_waiting(scene, squid));
    }
}

TEST(House, SquidLeavesWhenFewDotsAreLeft) {
    Scene scene = lagoon_scene(plain_rules(), 3);
    scene.leave_dots(61);
    scene.run(10);
    EXPECT_TRUE(is_waiting(scene, squid));
    scene.eat_dots(1);
    EXPECT_FALSE(is_waiting(scene, squid));
}

TEST(House, GhostsWalkThroughTheDoorOneAfterAnother) {
    Scene scene = lagoon_scene(plain_rules(), 3);
    scene.leave_dots(60);
    for (Role const role : {eel, crab, shrimp, squid}) {
        Ghost const& ghost = scene.ghost(role);
        Ticks const walk = scene.ticks_until([&] {
            EXPECT_LE(
                std::ranges::count(scene.life().ghosts(), HouseState::leaving, &Ghost::house_state),
                1);
            return ghost.mode != GhostMode::house;
        });
        EXPECT_GE(walk, 3 * 640 / 45);
        EXPECT_EQ(ghost.position, (Position{14 * 640 + 320, 7 * 640}));
    }
}

TEST(House, AnAfraidGhostInTheDoorwayCanBeEaten) {
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({eel}));
    scene.eat_power_dot();
    Ghost const& ghost = scene.ghost(eel);
    scene.ticks_until([&] { return ghost.position.y < 7 * 640 + 200; });
    ASSERT_EQ(ghost.mode, GhostMode::house);
    scene.put_player({14, 7}, right, 240);
    EXPECT_EQ(scene.tick().ghost_points, 250);
    scene.put_player({10, 13}, left);
    EXPECT_GT(scene.ticks_until(eel, GhostMode::house), 0);
    EXPECT_GT(scene.ticks_until(eel, GhostMode::scatter), 0);
}

} // namespace
} // namespace ghostreef
