#include "scene.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <utility>

namespace pacman {
namespace {

using enum Direction;
using enum GhostName;

std::optional<Tile> apple_in(Scene const& scene) {
    return apple_tile(scene.state, scene.level);
}

Scene just_after_the_apple(Rules const& rules = six_rules()) {
    Scene scene = classic_scene(rules, 1, classic_board_with({blinky, greendy}));
    scene.put_ghost(greendy, {6, 5}, right);
    scene.ticks_until(greendy, GhostMode::chase);
    return scene;
}

TEST(Greendy, TheAppleIsThereOnlyWhenHePlays) {
    EXPECT_EQ(apple_in(classic_scene(six_rules(), 2)), std::nullopt);
    EXPECT_EQ(apple_in(classic_scene(six_rules(), 3)), (Tile{1, 1}));
}

TEST(Greendy, RushesForTwoSecondsAtTwiceHisSpeed) {
    for (Rules const* const rules : {&six_rules(), &classic_rules()}) {
        Scene scene = just_after_the_apple(*rules);
        EXPECT_EQ(scene.ghost(greendy).tile(), (Tile{1, 1}));
        EXPECT_EQ(apple_in(scene), std::nullopt);
        EXPECT_EQ(scene.pace_of(greendy), 150);
        EXPECT_EQ(scene.ticks_until(greendy, GhostMode::scatter), 120 - 1);
        EXPECT_EQ(scene.pace_of(greendy), 75);
    }
}

TEST(Greendy, EachNewAppleIsAtAnyOtherCorner) {
    Scene scene = just_after_the_apple();
    std::set<std::pair<int, int>> seen;
    Tile last{1, 1};
    for (int apples = 0; apples < 16; ++apples) {
        scene.ticks_until(greendy, GhostMode::scatter);
        Tile const apple = apple_in(scene).value_or(last);
        EXPECT_NE(apple, last);
        seen.insert({apple.x, apple.y});
        last = apple;
        ASSERT_GT(scene.ticks_until(greendy, GhostMode::chase), Scene::never);
        EXPECT_EQ(scene.ghost(greendy).tile(), apple);
    }
    EXPECT_EQ(seen, (std::set<std::pair<int, int>>{{1, 1}, {26, 1}, {1, 29}, {26, 29}}));
}

TEST(Greendy, AMapsOnlyAppleComesBackAndPacmanCannotEatIt) {
    Scene scene{board_from("ghosts: greendy\n###########\n#AP     G.#\n###########")};
    scene.run(20);
    EXPECT_EQ(scene.pacman().tile(), (Tile{1, 1}));
    EXPECT_EQ(apple_in(scene), (Tile{1, 1}));
    EXPECT_EQ(scene.state.score, 0);
    EXPECT_GT(scene.ticks_until(greendy, GhostMode::chase), 0);
    scene.ticks_until(greendy, GhostMode::scatter);
    EXPECT_EQ(apple_in(scene), (Tile{1, 1}));
}

TEST(Greendy, APowerDotEndsTheRush) {
    Scene scene = just_after_the_apple();
    scene.eat_power_dot();
    EXPECT_EQ(scene.ghost(greendy).mode, GhostMode::frightened);
    EXPECT_NE(apple_in(scene).value_or(Tile{1, 1}), (Tile{1, 1}));
    EXPECT_EQ(scene.pace_of(greendy), 50);
}

TEST(Greendy, LeavesTheAppleAloneWhileFrightened) {
    Scene scene = classic_scene(six_rules(), 3);
    scene.eat_power_dot();
    scene.put_ghost(greendy, {2, 1}, left, 600);
    scene.run(5);
    EXPECT_EQ(apple_in(scene), (Tile{1, 1}));
}

TEST(Greendy, TheTunnelCapsHisRush) {
    Scene scene = just_after_the_apple();
    scene.put_ghost(greendy, {2, 14}, left);
    EXPECT_EQ(scene.pace_of(greendy), 40);
}

TEST(Greendy, TheAppleStartsEachLifeAtTheTopLeft) {
    Scene scene = just_after_the_apple();
    scene.ticks_until(greendy, GhostMode::scatter);
    scene.die_of(blinky);
    EXPECT_EQ(apple_in(scene), (Tile{1, 1}));
}

} // namespace
} // namespace pacman
