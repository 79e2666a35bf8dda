#include "scene.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <utility>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

std::optional<Tile> bait_in(Scene const& scene) {
    for (Ghost const& ghost : scene.state.life.ghosts()) {
        if (std::optional<Tile> const bait = bait_tile(scene.level, ghost)) return bait;
    }
    return std::nullopt;
}

Scene just_after_the_bait(Rules const& rules = plain_rules()) {
    Scene scene = lagoon_scene(rules, 1, lagoon_board_with({shark, squid}));
    scene.put_ghost(squid, {5, 5}, right);
    scene.ticks_until(squid, GhostMode::chase);
    return scene;
}

TEST(Squid, TheBaitIsThereOnlyWhenItPlays) {
    EXPECT_EQ(bait_in(lagoon_scene(plain_rules(), 2)), std::nullopt);
    EXPECT_EQ(bait_in(lagoon_scene(plain_rules(), 3)), (Tile{1, 1}));
}

TEST(Squid, RushesForTwoSecondsAtTwiceItsSpeed) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = just_after_the_bait(*rules);
        EXPECT_EQ(scene.ghost(squid).tile(), (Tile{1, 1}));
        EXPECT_EQ(bait_in(scene), std::nullopt);
        EXPECT_EQ(scene.pace_of(squid), 140);
        EXPECT_EQ(scene.ticks_until(squid, GhostMode::scatter), 120 - 1);
        scene.put_ghost(squid, {5, 5}, right);
        EXPECT_EQ(scene.pace_of(squid), 70);
    }
}

TEST(Squid, EachNewBaitIsAtAnyOtherCorner) {
    Scene scene = just_after_the_bait();
    std::set<std::pair<int, int>> seen;
    Tile last{1, 1};
    for (int baits = 0; baits < 16; ++baits) {
        scene.ticks_until(squid, GhostMode::scatter);
        Tile const bait = bait_in(scene).value_or(last);
        EXPECT_NE(bait, last);
        seen.insert({bait.x, bait.y});
        last = bait;
        ASSERT_GT(scene.ticks_until(squid, GhostMode::chase), Scene::never);
        EXPECT_EQ(scene.ghost(squid).tile(), bait);
    }
    EXPECT_EQ(seen, (std::set<std::pair<int, int>>{{1, 1}, {24, 1}, {1, 15}, {24, 15}}));
}

TEST(Squid, AMapsOnlyBaitComesBackAndPlayerCannotEatIt) {
    Scene scene{board_from("ghosts: squid\n###########\n#AP     G.#\n###########")};
    scene.run(20);
    EXPECT_EQ(scene.player().tile(), (Tile{1, 1}));
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
    EXPECT_EQ(scene.state.score, 0);
    EXPECT_GT(scene.ticks_until(squid, GhostMode::chase), 0);
    scene.ticks_until(squid, GhostMode::scatter);
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
}

TEST(Squid, APowerDotEndsTheRush) {
    Scene scene = just_after_the_bait();
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(squid).mode, GhostMode::frightened);
    EXPECT_NE(bait_in(scene).value_or(Tile{1, 1}), (Tile{1, 1}));
    EXPECT_EQ(scene.pace_of(squid), 44);
}

TEST(Squid, LeavesTheBaitAloneWhileFrightened) {
    Scene scene = lagoon_scene(plain_rules(), 3);
    scene.eat_power_dot();
    scene.put_ghost(squid, {2, 1}, left, 600);
    scene.run(5);
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
}

TEST(Squid, TheTunnelCapsItsRush) {
    Scene scene = just_after_the_bait();
    scene.put_ghost(squid, {2, 11}, left);
    EXPECT_EQ(scene.pace_of(squid), 35);
}

TEST(Squid, TheBaitStartsEachLifeAtTheTopLeft) {
    Scene scene = just_after_the_bait();
    scene.ticks_until(squid, GhostMode::scatter);
    scene.die_of(shark);
    EXPECT_EQ(bait_in(scene), (Tile{1, 1}));
}

} // namespace
} // namespace ghostreef
