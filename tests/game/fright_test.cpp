#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

/// All six are out, heading right along row 5.
Scene six_at_large(Rules const& rules = plain_rules(), int level = 1) {
    Scene scene = lagoon_scene(rules, level, lagoon_board_with(six_roles));
    for (Role const role : six_roles) scene.put_ghost(role, {18, 5}, right, 320);
    return scene;
}

TEST(Fright, TurnsAllButPufferAfraidSlowAndRound) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = six_at_large(*rules);
        EXPECT_TRUE(scene.eat_power_dot().power_dot);
        EXPECT_EQ(scene.pace_of(shark), 44);
        EXPECT_EQ(scene.pace_of(puffer), 70);
        scene.run(5);
        for (Ghost const& ghost : scene.life().ghosts()) {
            bool const afraid = ghost.role != puffer;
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
        bool was_lit = false;
        Ticks const length = scene.ticks_until([&] {
            bool const lit = fright_flashes(scene.state, scene.level);
            flashes += int{lit && !was_lit};
            was_lit = lit;
            return !scene.ghost(shark).afraid;
        });
        EXPECT_EQ(length, row.length);
        EXPECT_EQ(flashes, row.flashes);
        EXPECT_EQ(scene.ghost(shark).mode, GhostMode::scatter);
    }
}

TEST(Fright, OnLevelsWithoutItGhostsOnlyReverse) {
    Scene scene = six_at_large(quirky_rules(), 17);
    scene.eat_power_dot();
    scene.run(4);
    EXPECT_EQ(scene.ghost(eel).heading, left);
    EXPECT_EQ(scene.pace_of(eel), 96);
    scene.invincible = false;
    EXPECT_TRUE(scene.meet(eel).death);
}

TEST(Fright, EachGhostInARowIsWorthMore) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    std::vector<std::int64_t> points;
    for (Role const role : {squid, shrimp, crab, eel, shark}) {
        points.push_back(scene.meet(role).ghost_points);
        EXPECT_EQ(scene.ghost(role).mode, GhostMode::eaten);
    }
    EXPECT_EQ(points, (std::vector<std::int64_t>{250, 500, 1000, 1500, 2500}));
    EXPECT_EQ(scene.state.score, 100 + 5750);
}

TEST(Fright, ASecondPowerDotRestartsTimeAndChainButSparesTheEaten) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    scene.meet(eel);
    scene.run(20);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::eaten);
    EXPECT_FALSE(scene.ghost(eel).afraid);
    EXPECT_EQ(scene.meet(crab).ghost_points, 250);
    EXPECT_EQ(scene.ticks_until([&] { return scene.life().fright == 0; }), 420 - 1);
}

TEST(Fright, AGhostInTheHouseTakesFrightAndComesOutFrightenedIfTimeRemains) {
    Scene scene = lagoon_scene();
    scene.eat_power_dot();
    for (Role const role : {eel, shrimp}) {
        EXPECT_EQ(scene.ghost(role).mode, GhostMode::house);
        EXPECT_TRUE(scene.ghost(role).afraid);
    }
    EXPECT_GT(scene.ticks_until(eel, GhostMode::frightened), 0);
    scene.ticks_until([&] { return scene.ghost(shrimp).mode != GhostMode::house; });
    EXPECT_FALSE(scene.ghost(shrimp).afraid);
    EXPECT_NE(scene.ghost(shrimp).mode, GhostMode::frightened);
}

TEST(Puffer, IsAngryForThreeSecondsAfterEachPowerDot) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    EXPECT_EQ(scene.ghost(puffer).mode, GhostMode::scatter);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ticks_until(puffer, GhostMode::scatter), 180);
    scene.eat_power_dot();
    scene.run(100);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ticks_until(puffer, GhostMode::scatter), 180);
}

TEST(Puffer, KillsDuringFright) {
    Scene scene = six_at_large();
    scene.eat_power_dot();
    scene.invincible = false;
    Events const events = scene.meet(puffer);
    EXPECT_TRUE(events.death);
    EXPECT_FALSE(events.ghost);
}

} // namespace
} // namespace ghostreef
