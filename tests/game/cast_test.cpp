#include "ghostreef/game/steering.hpp"
#include "scene.hpp"
#include "support/fixtures.hpp"
#include "support/one_way.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

constexpr Role seventh = 6;

Rules with_seventh(Role like) {
    Rules rules = plain_rules();
    rules.cast.push_back(rules.cast[like]);
    rules.cast.back().id = "seventh";
    rules.cast.back().from_level = 1;
    return rules;
}

TEST(Cast, ACopiedRowPlaysBesideItsModel) {
    Scene scene = lagoon_scene(with_seventh(eel), 5);
    ASSERT_EQ(scene.life().ghost_count, 7);
    EXPECT_GT(scene.ticks_until(seventh, GhostMode::chase), 0);
    EXPECT_EQ(aim_of(scene.state, scene.level, scene.ghost(seventh)).target, (Tile{-5, 15}));
}

TEST(Cast, RepeatsStartOnTheirOwnMarksAndGoHomeToThem) {
    Scene scene{board_from("ghosts: eel shark eel\n##########\n#P. G G G#\n##########")};
    std::vector<std::pair<Role, int>> starts;
    for (Ghost& ghost : scene.life().ghosts()) {
        starts.emplace_back(ghost.role, ghost.tile().x);
        ghost.mode = GhostMode::eaten;
        EXPECT_EQ(aim_of(scene.state, scene.level, ghost).target, ghost.tile());
    }
    EXPECT_EQ(starts, (std::vector<std::pair<Role, int>>{{shark, 6}, {eel, 4}, {eel, 8}}));
}

TEST(Cast, AnIdThatTheRulesLackIsLeftOut) {
    EXPECT_EQ(line_up(maze_from("ghosts: ray eel\n#P.G#"), plain_rules(), 1),
              std::vector<Role>{eel});
}

TEST(Cast, EachSeekerHasItsOwnBaitAndMood) {
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({squid, squid}));
    Ghost const& first = scene.put_ghost(squid, {2, 1}, left);
    Ghost const& second = scene.life().ghosts()[1];
    EXPECT_EQ(bait_tile(scene.level, second), (Tile{24, 1}));
    scene.ticks_until(squid, GhostMode::chase);
    EXPECT_TRUE(is_roused(scene.state, scene.level, first));
    EXPECT_FALSE(is_roused(scene.state, scene.level, second));
    EXPECT_EQ(bait_tile(scene.level, second), (Tile{24, 1}));
}

TEST(Cast, OneThatAFlareRousesAndFrightensChasesOnceItHasRecovered) {
    Rules rules = with_seventh(puffer);
    rules.cast[seventh].fears_flare = true;
    rules.cast[seventh].temper = {Temper::Cause::flare, 500, 150};
    Scene scene = lagoon_scene(rules);
    scene.eat_power_dot();
    scene.put_player({1, 11}, up); // Out of the way of the frightened.
    scene.player().stall = 600;
    EXPECT_EQ(scene.ticks_until(seventh, GhostMode::chase), 420);
    scene.put_ghost(seventh, {18, 5}, left);
    EXPECT_EQ(scene.pace_of(seventh), 105);
    EXPECT_EQ(scene.ticks_until(seventh, GhostMode::scatter), 500 - 420 - 1);
}

TEST(Cast, AFlareDoesNotEndTheRushOfOneThatFearsNone) {
    Rules rules = with_seventh(squid);
    rules.cast[seventh].fears_flare = false;
    Scene scene = lagoon_scene(rules);
    scene.put_ghost(seventh, {2, 1}, left);
    scene.ticks_until(seventh, GhostMode::chase);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(seventh).mode, GhostMode::chase);
}

TEST(Cast, AFrenzyGoesForTheChaseTargetWhateverThatIs) {
    Rules rules = with_seventh(eel);
    rules.cast[seventh].temper.cause = Temper::Cause::few_dots;
    Scene scene = lagoon_scene(rules);
    scene.leave_dots(8);
    EXPECT_EQ(aim_of(scene.state, scene.level, scene.put_ghost(seventh, {18, 5}, left)).target,
              (Tile{-5, 15}));
    EXPECT_EQ(scene.pace_of(seventh), 82);
}

TEST(Events, SayWhoCaughtThePlayer) {
    Scene scene = lagoon_scene();
    scene.invincible = false;
    EXPECT_EQ(scene.meet(crab).caught_by, crab);
}

TEST(OneWaySteps, ThePlayerCannotTurnBackOnOne) {
    Maze const maze = without_steps(maze_from("ghosts: none\n#P   .#"), {{{3, 0}, left}});
    for (int const x : {1, 2}) {
        Scene scene{std::make_shared<Board const>(maze)};
        scene.put_player({x, 0}, right, 300);
        scene.tap(left);
        EXPECT_EQ(scene.player().heading, x == 1 ? left : right);
    }
}

} // namespace
} // namespace ghostreef
