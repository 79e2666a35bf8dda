#include "scene.hpp"

#include "ghostreef/maze/routing/routes.hpp"
#include "support/invariants.hpp"

#include <gtest/gtest.h>

#include <array>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

TEST(Homing, TakeTheShortestWayAtTheirOwnSpeedAndComeOutDangerous) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = lagoon_scene(*rules, 1, lagoon_board_with({shark}));
        scene.eat_power_dot();
        scene.meet(shark);
        Ghost const& ghost = scene.put_ghost(shark, {1, 15}, left);
        auto const steps = std::ssize(
            shortest_route(scene.level.maze(), {1, 15}, {14, 7}).value_or(MazeRoute{}).steps);
        scene.invincible = false;
        EXPECT_EQ(scene.ticks_until([&] { return ghost.position == centre_of(Tile{14, 7}); }),
                  steps * 640 / 128);
        EXPECT_GT(scene.ticks_until(shark, GhostMode::house), 0);
        EXPECT_EQ(ghost.position.y, 10 * 640);
        EXPECT_EQ(scene.ticks_until(shark, GhostMode::scatter), 3 * 640 / 45 + 1);
        ASSERT_GT(scene.life().fright, 0);
        EXPECT_TRUE(scene.meet(shark).death);
    }
}

constexpr std::array odd_houses{
    // The door at the bottom, off the middle.
    "#########\n#P  o  .#\n# ##### #\n# #   # #\n# #-### #\n#       #\n#########",
    // Two tiles wide, on the left.
    "#########\n#P  o  .#\n# ##### #\n# -   # #\n# -   # #\n# ##### #\n#       #\n#########",
    // On the right of a house of one tile, at the end of a dead end.
    "#########\n#P  o  .#\n####### #\n# -     #\n#########",
    // Three tiles wide, over a house that is narrower.
    "#########\n#P  o  .#\n##---####\n### #####\n#########",
    // Entered lengthwise, and beside the seam.
    "#########\n P#.o    \n# #######\n# --  ###\n#########",
};

void expect_way_home_from(Scene scene, Tile tile, Direction heading) {
    SCOPED_TRACE(testing::Message{} << "from " << tile << " heading " << heading);
    Ghost& ghost = scene.put_ghost(shark, tile, heading);
    ghost.mode = GhostMode::eaten;
    scene.player().stall = 200;
    InvariantChecker checker;
    for (GhostMode const mode : {GhostMode::house, GhostMode::scatter}) {
        while (ghost.mode != mode) {
            scene.tick();
            ASSERT_EQ(checker.check(scene.state, scene.level), "");
            ASSERT_LT(scene.state.tick, 200);
        }
        EXPECT_EQ(scene.level.maze().is_walkable(ghost.tile()), mode != GhostMode::house);
    }
}

TEST(Homing, GetInAndOutOfAnyHouseFromAnywhere) {
    for (char const* const map : odd_houses) {
        SCOPED_TRACE(map);
        Scene const scene{board_from(map), quirky_rules()};
        for (Tile const tile : scene.level.maze().walkable) {
            DirectionSet const exits = scene.level.maze().exits(tile);
            for (int i = 0; i < exits.size(); ++i) {
                expect_way_home_from(scene, tile, opposite(exits[i]));
            }
        }
    }
}

/// The shark, eaten, has just come back to its start at 6,1.
Scene eaten_and_on_its_start() {
    Scene scene{board_from("##########\n#P    G .#\n##########")};
    Ghost& ghost = scene.put_ghost(shark, {3, 1}, right);
    ghost.mode = GhostMode::eaten;
    scene.ticks_until([&] { return ghost.house_state == HouseState::resting; });
    return scene;
}

TEST(Homing, WithoutAHouseWaitOnTheirStartForASecond) {
    Scene scene = eaten_and_on_its_start();
    EXPECT_EQ(scene.ticks_until(shark, GhostMode::scatter), 60);
    EXPECT_EQ(scene.ghost(shark).position, centre_of(Tile{6, 1}));
}

TEST(Homing, WithoutAHouseWaitUntilPlayerIsTwoTilesAway) {
    Scene scene = eaten_and_on_its_start();
    scene.invincible = false;
    scene.put_player({6, 1}, left);
    scene.player().stall = 100;
    EXPECT_EQ(scene.ticks_until(shark, GhostMode::scatter), 100 + 2 * 640 / 80);
    EXPECT_EQ(scene.state.lives, 3);
}

TEST(Tunnel, SlowsEveryGhostButNotEatenOnesOrThePlayer) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    scene.leave_dots(10);
    for (Role const role : six_roles) {
        scene.put_ghost(role, {3, 11}, left);
        EXPECT_EQ(scene.pace_of(role), 45);
    }
    scene.eat_power_dot();
    EXPECT_EQ(scene.pace_of(eel), 45);
    scene.meet(eel);
    scene.run(1);
    scene.put_ghost(eel, {3, 11}, left);
    EXPECT_EQ(scene.pace_of(eel), 128);
    scene.put_player({23, 11}, right);
    EXPECT_EQ(scene.player_pace(), 106);
}

TEST(Tunnel, EveryoneCrossesEverySeamWithoutLosingDistance) {
    SharedBoard const cross = board_from("##.##\n## ##\n GP  \n## ##\n##.##");
    for (Direction const heading : all_directions) {
        Tile const edge = Tile{2, 2} + offset(heading, 2);
        Tile const beyond = Tile{2, 2} - offset(heading, 2);
        Scene scene{cross, plain_rules(), 5};
        scene.state.dots_left = 100; // So that the level goes on.
        scene.put_player(edge, heading, 40);
        scene.put_ghost(shark, edge, heading, 100);
        scene.run(6);
        EXPECT_EQ(scene.player().position, centre_of(beyond));
        EXPECT_EQ(scene.ghost(shark).position, centre_of(beyond));
    }
}

} // namespace
} // namespace ghostreef
