#include "scene.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <utility>

namespace ghostreef {
namespace {

using enum Direction;
using enum GhostName;

std::optional<Tile> bait_in(Scene const& scene) {
    return bait_tile(scene.state, scene.level);
}

Scene just_after_the_bait(Rules const& rules = plain_rules()) {
    Scene scene = lagoon_scene(rules, 1, lagoon_board_with({blinky, greendy}));
    scene.put_ghost(greendy, {5, 5}, right);
    scene.ticks_until(greendy, GhostMode::chase);
    return scene;
}

TEST(Greendy, TheBaitIsThereOnlyWhenHePlays) {
    EXPECT_EQ(bait_in(lagoon_scene(plain_rules(), 2)), std::nullopt);
    EXPECT_EQ(bait_in(lagoon_scene(plain_rules(), 3)), (Tile{1, 1}));
}

TEST(Greendy, RushesForTwoSecondsAtTwiceHisSpeed) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = just_after_the_bait(*rules);
        EXPECT_EQ(scene.ghost(greendy).tile(), (Tile{1, 1}));
        EXPECT_EQ(bait_in(scene), std::nullopt);
        EXPECT_EQ(scene.pace_of(greendy), 140);
        EXPECT_EQ(scene.ticks_until(greendy, GhostMode::scatter), 120 - 1);
        scene.put_ghost(greendy, {5, 5}, right);
        EXPECT_EQ(scene.pace_of(greendy), 70);
    }
}

TEST(Greendy, EachNewBaitIsAtAnyOtherCorner) {
    Scene scene = just_after_the_bait();
    std::set<std::pair<int, int>> seen;
    Tile last{1, 1};
    for (int baits = 0; baits < 16; ++baits) {
        scene.ticks_until(greendy, GhostMode::scatter);
        Tile const bait = bait_in(scene).value_or(last);
        EXPECT_NE(bait, last);
        seen.insert({bait.x, bait.y});
        last = bait;
        ASSERT_GT(scene.ticks_until(greendy, GhostMode::chase), Scene::never);
        EXPECT_EQ(scene.ghost(greendy).tile(), bait);
    }
    EXPECT_EQ(seen, (std::set<std::pair<int, int>>{{1, 1}, {24, 1}, {1, 15}, {24, 15}}));
}

TEST(Greendy, AMapsOnlyBaitComesBackAndPlayerCannotEatIt) {
    Scene scene{board_from("ghosts: greendy\n###########\n#AP     G.#\n###########")};
    scene.run(20);
    EXPECT_EQ(scene.player().tile(), (Tile{1, 1}));
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
    EXPECT_EQ(scene.state.score, 0);
    EXPECT_GT(scene.ticks_until(greendy, GhostMode::chase), 0);
    scene.ticks_until(greendy, GhostMode::scatter);
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
}

TEST(Greendy, APowerDotEndsTheRush) {
    Scene scene = just_after_the_bait();
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(greendy).mode, GhostMode::frightened);
    EXPECT_NE(bait_in(scene).value_or(Tile{1, 1}), (Tile{1, 1}));
    EXPECT_EQ(scene.pace_of(greendy), 44);
}

TEST(Greendy, LeavesTheBaitAloneWhileFrightened) {
    Scene scene = lagoon_scene(plain_rules(), 3);
    scene.eat_power_dot();
    scene.put_ghost(greendy, {2, 1}, left, 600);
    scene.run(5);
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
}

TEST(Greendy, TheTunnelCapsHisRush) {
    Scene scene = just_after_the_bait();
    scene.put_ghost(greendy, {2, 11}, left);
    EXPECT_EQ(scene.pace_of(greendy), 35);
}

TEST(Greendy, TheBaitStartsEachLifeAtTheTopLeft) {
    Scene scene = just_after_the_bait();
    scene.ticks_until(greendy, GhostMode::scatter);
    scene.die_of(blinky);
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
}

} // namespace
} // namespace ghostreef
