#include "scene.hpp"

#include "ghostreef/game/steering.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace ghostreef {
namespace {

using enum Direction;
using enum GhostName;

std::optional<Tile> target_in(Scene& scene, GhostName name, GhostMode mode) {
    Ghost& ghost = scene.ghost(name);
    ghost.mode = mode;
    return aim_of(scene.state, scene.level, ghost).target;
}

std::optional<Tile> chase_target(Scene& scene, GhostName name) {
    return target_in(scene, name, GhostMode::chase);
}

std::optional<Tile> scatter_target(Scene& scene, GhostName name) {
    return target_in(scene, name, GhostMode::scatter);
}

TEST(Targets, CornersMayBeWalkable) {
    Scene scene = lagoon_scene();
    EXPECT_EQ(scatter_target(scene, blinky), (Tile{24, 1}));
    EXPECT_EQ(scatter_target(scene, pinky), (Tile{1, 1}));
    EXPECT_EQ(scatter_target(scene, inky), (Tile{24, 15}));
    EXPECT_EQ(scatter_target(scene, clyde), (Tile{1, 15}));
}

TEST(Targets, CornersMayLieOutsideTheMap) {
    Scene scene = lagoon_scene(quirky_rules());
    EXPECT_EQ(scatter_target(scene, blinky), (Tile{26, -4}));
    EXPECT_EQ(scatter_target(scene, pinky), (Tile{1, -4}));
    EXPECT_EQ(scatter_target(scene, inky), (Tile{26, 12}));
    EXPECT_EQ(scatter_target(scene, clyde), (Tile{1, 12}));
}

TEST(Targets, BlinkyGreendyAndFriendyChaseTheNearestTileToPlayer) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene{lagoon_board_with({blinky, greendy, friendy}), *rules};
        for (GhostName const name : {blinky, greendy, friendy}) {
            scene.put_player({6, 5}, right, 319);
            EXPECT_EQ(chase_target(scene, name), (Tile{6, 5}));
            scene.put_player({6, 5}, right, 321);
            EXPECT_EQ(chase_target(scene, name), (Tile{7, 5}));
        }
    }
}

TEST(Targets, PinkyAndInkyLookAheadAndMayAlsoLookLeftOfUp) {
    struct Case {
        Rules const* rules;
        Direction heading;
        Tile for_pinky;
        Tile for_inky;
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
        scene.put_ghost(blinky, {9, 5}, left);
        EXPECT_EQ(chase_target(scene, pinky), expected.for_pinky);
        EXPECT_EQ(chase_target(scene, inky), expected.for_inky);
    }
}

TEST(Targets, WithoutBlinkyInkyMirrorsHisOwnTile) {
    Scene scene{lagoon_board_with({pinky, inky})};
    scene.put_player({6, 5}, right);
    scene.put_ghost(inky, {1, 1}, right);
    EXPECT_EQ(chase_target(scene, inky), (Tile{17, 9}));
}

TEST(Targets, ClydeChasesFromSixTilesInAStraightLine) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = lagoon_scene(*rules);
        std::optional<Tile> const corner = scatter_target(scene, clyde);
        auto const target_from = [&](Tile tile) {
            scene.put_ghost(clyde, tile, left);
            return chase_target(scene, clyde);
        };
        scene.put_player({1, 1}, up);
        EXPECT_EQ(target_from({7, 1}), (Tile{1, 1}));
        EXPECT_EQ(target_from({6, 1}), corner);
        EXPECT_EQ(target_from({6, 5}), (Tile{1, 1}));
        EXPECT_EQ(target_from({5, 5}), corner);
    }
}

TEST(Targets, InScatterGreendyWantsTheBaitAndFriendyNothing) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    EXPECT_EQ(scatter_target(scene, greendy), (Tile{1, 1}));
    EXPECT_EQ(scatter_target(scene, friendy), std::nullopt);
}

TEST(Targets, FrightenedGhostsHaveNone) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    for (GhostName const name : {blinky, pinky, inky, clyde, greendy}) {
        EXPECT_EQ(target_in(scene, name, GhostMode::frightened), std::nullopt);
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
        scene.put_ghost(clyde, {6, 5}, right);
        EXPECT_EQ(scene.pace_of(blinky), stage.speed);
        EXPECT_EQ(scene.pace_of(clyde), 70);
        EXPECT_EQ(scatter_target(scene, blinky), stage.target);
    }
}

TEST(Frenzy, AfterADeathWaitsUntilClydeIsOut) {
    Scene scene = lagoon_scene();
    scene.leave_dots(8);
    scene.die_of(blinky);
    EXPECT_EQ(scene.pace_of(blinky), 70);
    Ticks const wait =
        scene.ticks_until([&] { return frenzy_stage(scene.state, scene.level) > 0; });
    EXPECT_GT(wait, 0);
    EXPECT_NE(scene.ghost(clyde).mode, GhostMode::house);
}

TEST(Frenzy, AnAbsentClydeCountsAsOut) {
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({blinky, pinky}));
    scene.leave_dots(8);
    scene.die_of(blinky);
    EXPECT_EQ(scene.pace_of(blinky), 82);
}

} // namespace
} // namespace ghostreef
