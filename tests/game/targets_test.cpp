#include "scene.hpp"

#include "ghostreef/game/steering.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

std::optional<Tile> target_in(Scene& scene, Role role, GhostMode mode) {
    Ghost& ghost = scene.ghost(role);
    ghost.mode = mode;
    return aim_of(scene.state, scene.level, ghost).target;
}

std::optional<Tile> chase_target(Scene& scene, Role role) {
    return target_in(scene, role, GhostMode::chase);
}

std::optional<Tile> scatter_target(Scene& scene, Role role) {
    return target_in(scene, role, GhostMode::scatter);
}

TEST(Targets, CornersMayBeWalkable) {
    Scene scene = lagoon_scene();
    EXPECT_EQ(scatter_target(scene, shark), (Tile{24, 1}));
    EXPECT_EQ(scatter_target(scene, eel), (Tile{1, 1}));
    EXPECT_EQ(scatter_target(scene, crab), (Tile{24, 15}));
    EXPECT_EQ(scatter_target(scene, shrimp), (Tile{1, 15}));
}

TEST(Targets, CornersMayLieOutsideTheMap) {
    Scene scene = lagoon_scene(quirky_rules());
    EXPECT_EQ(scatter_target(scene, shark), (Tile{26, -4}));
    EXPECT_EQ(scatter_target(scene, eel), (Tile{1, -4}));
    EXPECT_EQ(scatter_target(scene, crab), (Tile{26, 12}));
    EXPECT_EQ(scatter_target(scene, shrimp), (Tile{1, 12}));
}

TEST(Targets, SharkSquidAndPufferChaseTheNearestTileToPlayer) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene{lagoon_board_with({shark, squid, puffer}), *rules};
        for (Role const role : {shark, squid, puffer}) {
            scene.put_player({6, 5}, right, 319);
            EXPECT_EQ(chase_target(scene, role), (Tile{6, 5}));
            scene.put_player({6, 5}, right, 321);
            EXPECT_EQ(chase_target(scene, role), (Tile{7, 5}));
        }
    }
}

TEST(Targets, EelAndCrabLookAheadAndMayAlsoLookLeftOfUp) {
    struct Case {
        Rules const* rules;
        Direction heading;
        Tile for_eel;
        Tile for_crab;
    };
    for (Case const& expected :
         {Case{&plain_rules(), up, {6, -1}, {3, -1}}, Case{&plain_rules(), left, {0, 5}, {-3, 5}},
          Case{&plain_rules(), down, {6, 11}, {3, 11}},
          Case{&plain_rules(), right, {12, 5}, {9, 5}},
          Case{&quirky_rules(), up, {0, -1}, {-3, -1}},
          Case{&quirky_rules(), left, {0, 5}, {-3, 5}},
          Case{&quirky_rules(), down, {6, 11}, {3, 11}},
          Case{&quirky_rules(), right, {12, 5}, {9, 5}}}) {
        Scene scene = lagoon_scene(*expected.rules);
        scene.put_player({6, 5}, expected.heading);
        scene.put_ghost(shark, {9, 5}, left);
        EXPECT_EQ(chase_target(scene, eel), expected.for_eel);
        EXPECT_EQ(chase_target(scene, crab), expected.for_crab);
    }
}

TEST(Targets, WithoutSharkCrabMirrorsItsOwnTile) {
    Scene scene{lagoon_board_with({eel, crab})};
    scene.put_player({6, 5}, right);
    scene.put_ghost(crab, {1, 1}, right);
    EXPECT_EQ(chase_target(scene, crab), (Tile{17, 9}));
}

TEST(Targets, ShrimpChasesFromSixTilesInAStraightLine) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = lagoon_scene(*rules);
        std::optional<Tile> const corner = scatter_target(scene, shrimp);
        auto const target_from = [&](Tile tile) {
            scene.put_ghost(shrimp, tile, left);
            return chase_target(scene, shrimp);
        };
        scene.put_player({1, 1}, up);
        EXPECT_EQ(target_from({7, 1}), (Tile{1, 1}));
        EXPECT_EQ(target_from({6, 1}), corner);
        EXPECT_EQ(target_from({6, 5}), (Tile{1, 1}));
        EXPECT_EQ(target_from({5, 5}), corner);
    }
}

TEST(Targets, InScatterSquidWantsTheBaitAndPufferNothing) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    EXPECT_EQ(scatter_target(scene, squid), (Tile{1, 1}));
    EXPECT_EQ(scatter_target(scene, puffer), std::nullopt);
}

TEST(Targets, FrightenedGhostsHaveNone) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    for (Role const role : {shark, eel, crab, shrimp, squid}) {
        EXPECT_EQ(target_in(scene, role, GhostMode::frightened), std::nullopt);
    }
}

TEST(Frenzy, IsFasterInTwoStagesAndHuntsInScatter) {
    struct Stage {
        int dots_left;
        Units speed;
        Tile target;
    };
    for (Stage const stage : {Stage{25, 70, {24, 1}}, Stage{24, 76, {1, 15}}, Stage{9, 76, {1, 15}},
                              Stage{8, 82, {1, 15}}}) {
        Scene scene = lagoon_scene();
        scene.leave_dots(stage.dots_left);
        scene.put_ghost(shrimp, {6, 5}, right);
        EXPECT_EQ(scene.pace_of(shark), stage.speed);
        EXPECT_EQ(scene.pace_of(shrimp), 70);
        EXPECT_EQ(scatter_target(scene, shark), stage.target);
    }
}

TEST(Frenzy, AfterADeathWaitsUntilShrimpIsOut) {
    Scene scene = lagoon_scene();
    scene.leave_dots(8);
    scene.die_of(shark);
    EXPECT_EQ(scene.pace_of(shark), 70);
    Ticks const wait =
        scene.ticks_until([&] { return frenzy_stage(scene.state, scene.level) > 0; });
    EXPECT_GT(wait, 0);
    EXPECT_NE(scene.ghost(shrimp).mode, GhostMode::house);
}

TEST(Frenzy, AnAbsentShrimpCountsAsOut) {
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({shark, eel}));
    scene.leave_dots(8);
    scene.die_of(shark);
    EXPECT_EQ(scene.pace_of(shark), 82);
}

} // namespace
} // namespace ghostreef
