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

TEST(Targets, CornersAreWalkableUnderSix) {
    Scene scene = classic_scene();
    EXPECT_EQ(scatter_target(scene, blinky), (Tile{26, 1}));
    EXPECT_EQ(scatter_target(scene, pinky), (Tile{1, 1}));
    EXPECT_EQ(scatter_target(scene, inky), (Tile{26, 29}));
    EXPECT_EQ(scatter_target(scene, clyde), (Tile{1, 29}));
}

TEST(Targets, CornersLieOutsideTheMapUnderClassic) {
    Scene scene = classic_scene(classic_rules());
    EXPECT_EQ(scatter_target(scene, blinky), (Tile{28 - 3, -3}));
    EXPECT_EQ(scatter_target(scene, pinky), (Tile{2, -3}));
    EXPECT_EQ(scatter_target(scene, inky), (Tile{28 - 1, 31 + 1}));
    EXPECT_EQ(scatter_target(scene, clyde), (Tile{0, 31 + 1}));
}

TEST(Targets, BlinkyGreendyAndFriendyChaseTheNearestTileToPlayer) {
    for (Rules const* const rules : {&six_rules(), &classic_rules()}) {
        Scene scene{classic_board_with({blinky, greendy, friendy}), *rules};
        for (GhostName const name : {blinky, greendy, friendy}) {
            scene.put_player({6, 5}, right, 319);
            EXPECT_EQ(chase_target(scene, name), (Tile{6, 5}));
            scene.put_player({6, 5}, right, 321);
            EXPECT_EQ(chase_target(scene, name), (Tile{7, 5}));
        }
    }
}

TEST(Targets, PinkyAndInkyLookAheadAndUnderClassicAlsoLeftOfUp) {
    struct Case {
        Rules const* rules;
        Direction heading;
        Tile for_pinky;
        Tile for_inky;
    };
    for (Case const& expected :
         {Case{&six_rules(), up, {6, 1}, {3, 1}}, Case{&six_rules(), left, {2, 5}, {-1, 5}},
          Case{&six_rules(), down, {6, 9}, {3, 9}}, Case{&six_rules(), right, {10, 5}, {7, 5}},
          Case{&classic_rules(), up, {2, 1}, {-1, 1}},
          Case{&classic_rules(), left, {2, 5}, {-1, 5}},
          Case{&classic_rules(), down, {6, 9}, {3, 9}},
          Case{&classic_rules(), right, {10, 5}, {7, 5}}}) {
        Scene scene = classic_scene(*expected.rules);
        scene.put_player({6, 5}, expected.heading);
        scene.put_ghost(blinky, {9, 5}, left);
        EXPECT_EQ(chase_target(scene, pinky), expected.for_pinky);
        EXPECT_EQ(chase_target(scene, inky), expected.for_inky);
    }
}

TEST(Targets, WithoutBlinkyInkyMirrorsHisOwnTile) {
    Scene scene{classic_board_with({pinky, inky})};
    scene.put_player({6, 5}, right);
    scene.put_ghost(inky, {1, 1}, right);
    EXPECT_EQ(chase_target(scene, inky), (Tile{15, 9}));
}

TEST(Targets, ClydeChasesFromEightTilesInAStraightLine) {
    for (Rules const* const rules : {&six_rules(), &classic_rules()}) {
        Scene scene = classic_scene(*rules);
        std::optional<Tile> const corner = scatter_target(scene, clyde);
        auto const target_from = [&](Tile tile) {
            scene.put_ghost(clyde, tile, left);
            return chase_target(scene, clyde);
        };
        scene.put_player({1, 1}, up);
        EXPECT_EQ(target_from({9, 1}), (Tile{1, 1}));
        EXPECT_EQ(target_from({8, 1}), corner);
        EXPECT_EQ(target_from({8, 5}), (Tile{1, 1}));
        EXPECT_EQ(target_from({7, 5}), corner);
    }
}

TEST(Targets, InScatterGreendyWantsTheBaitAndFriendyNothing) {
    Scene scene = classic_scene(six_rules(), 5);
    EXPECT_EQ(scatter_target(scene, greendy), (Tile{1, 1}));
    EXPECT_EQ(scatter_target(scene, friendy), std::nullopt);
}

TEST(Targets, FrightenedGhostsHaveNone) {
    Scene scene = classic_scene(six_rules(), 5);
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
    for (Stage const stage : {Stage{21, 75, {26, 1}}, Stage{20, 80, {1, 29}},
                              Stage{11, 80, {1, 29}}, Stage{10, 85, {1, 29}}}) {
        Scene scene = classic_scene();
        scene.leave_dots(stage.dots_left);
        scene.put_ghost(clyde, {6, 5}, right);
        EXPECT_EQ(scene.pace_of(blinky), stage.speed);
        EXPECT_EQ(scene.pace_of(clyde), 75);
        EXPECT_EQ(scatter_target(scene, blinky), stage.target);
    }
}

TEST(Frenzy, AfterADeathWaitsUntilClydeIsOut) {
    Scene scene = classic_scene();
    scene.leave_dots(10);
    scene.die_of(blinky);
    EXPECT_EQ(scene.pace_of(blinky), 75);
    Ticks const wait =
        scene.ticks_until([&] { return frenzy_stage(scene.state, scene.level) > 0; });
    EXPECT_GT(wait, 0);
    EXPECT_NE(scene.ghost(clyde).mode, GhostMode::house);
}

TEST(Frenzy, AnAbsentClydeCountsAsOut) {
    Scene scene = classic_scene(six_rules(), 1, classic_board_with({blinky, pinky}));
    scene.leave_dots(10);
    scene.die_of(blinky);
    EXPECT_EQ(scene.pace_of(blinky), 85);
}

} // namespace
} // namespace ghostreef
