#include "ghostreef/game/goal.hpp"
#include "scene.hpp"

#include <gtest/gtest.h>

#include <string>

namespace ghostreef {
namespace {

using enum old::Role;

/// The player stands still, and the ghost is shut in on the other side of a gate.
Scene cell_with(std::string const& keys, Rules const& rules = plain_rules()) {
    return Scene{board_from(keys + "\n##########\n#P.oK|  G#\n##########\n"), rules};
}

TEST(Survive, IsWonAfterExactlyItsSecondsOfPlayOverAllLives) {
    Scene scene = cell_with("goal: survive 2");
    scene.run(49);
    scene.die_of(shark);
    EXPECT_EQ(scene.state.goal_progress, 50);
    scene.run(69);
    EXPECT_EQ(scene.state.phase, Phase::play);
    EXPECT_TRUE(scene.tick().cleared);
    EXPECT_EQ(scene.state.phase, Phase::cleared);
    start_level(scene.state, scene.level);
    EXPECT_EQ(scene.state.goal_progress, 0);
}

TEST(Survive, IsNotWonByTheLastDot) {
    Scene scene = cell_with("goal: survive 60");
    scene.eat_dots(1);
    EXPECT_FALSE(scene.eat_power_dot().cleared);
    scene.run(20 * ticks_per_second);
    EXPECT_EQ(scene.state.dots_left, 0);
    EXPECT_EQ(scene.state.phase, Phase::play);
}

TEST(Survive, WithoutDotsStartsNoFrenzy) {
    Scene const scene{board_from("goal: survive 9\n#####\n#P G#\n#####\n")};
    EXPECT_EQ(frenzy_stage(scene.state, scene.level), 0);
}

TEST(Survive, LetsOutAGhostThatWouldWaitForFewDots) {
    Maze maze = lagoon_board_with({squid})->maze;
    maze.map.goal = {Goal::Kind::survive, 60};
    Scene scene = lagoon_scene(plain_rules(), 1, std::make_shared<Board const>(maze));
    EXPECT_NE(scene.ticks_until(squid, GhostMode::scatter), Scene::never);
}

TEST(GhostGoal, CountsGhostsOverAllLivesAndEachLifeHasItsFlares) {
    Scene scene = cell_with("goal: ghosts 2");
    scene.eat_power_dot();
    EXPECT_FALSE(scene.meet(shark).cleared);
    scene.ghost(shark).mode = GhostMode::chase;
    scene.die_of(shark);
    EXPECT_EQ(scene.state.goal_progress, 1);
    scene.eat_power_dot();
    EXPECT_TRUE(scene.meet(shark).cleared);
    EXPECT_EQ(scene.state.phase, Phase::cleared);
}

TEST(GhostGoal, BringsFlaresBackFiveSecondsAfterTheFright) {
    Scene scene = cell_with("goal: ghosts 2");
    scene.eat_power_dot();
    scene.run(scene.level.difficulty().fright + 299);
    EXPECT_EQ(scene.state.dots_left, 1);
    EXPECT_TRUE(scene.tick().power_dot_returned);
    EXPECT_EQ(scene.state.dots_left, 2);
    EXPECT_TRUE(scene.eat_power_dot().power_dot);
}

TEST(GhostGoal, CanBeWonAtALevelWhoseFlaresFrightenNobody) {
    Rules rules = plain_rules();
    rules.levels[0].fright = 0;
    Scene scene = cell_with("goal: ghosts 1", rules);
    scene.eat_power_dot();
    EXPECT_TRUE(scene.meet(shark).cleared);
}

TEST(Air, CostsALifeWhenItRunsOutAndIsFullForTheNext) {
    Scene scene = cell_with("air: 2");
    scene.run(500);
    scene.invincible = false;
    scene.run(119);
    Events const last = scene.tick();
    EXPECT_TRUE(last.death && !last.caught_by);
    EXPECT_EQ(scene.state.lives, 2);
    scene.ticks_until([&] { return scene.state.phase == Phase::ready; });
    scene.run(10);
    EXPECT_EQ(scene.life().air, 120);
}

TEST(Air, AndAGhostInOneTickCostOneLife) {
    Scene scene = cell_with("air: 2");
    scene.invincible = false;
    scene.life().air = 1;
    EXPECT_EQ(scene.meet(shark).caught_by, shark);
    EXPECT_EQ(scene.state.lives, 2);
}

TEST(Air, MayEndInTheTickThatMeetsTheGoal) {
    Scene scene = cell_with("goal: ghosts 1\nair: 2");
    scene.invincible = false;
    scene.eat_power_dot();
    scene.life().air = 1;
    Events const last = scene.meet(shark);
    EXPECT_TRUE(last.cleared && !last.death);
    EXPECT_EQ(scene.state.lives, 3);
}

} // namespace
} // namespace ghostreef
