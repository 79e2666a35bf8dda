#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum GhostName;

TEST(Levels, EachHasItsRowAndTheLastRowHoldsForAllLaterOnes) {
    auto const figures_at = [](int level) {
        Difficulty const row = Scene{lagoon_board(), plain_rules(), level}.level.difficulty();
        return std::vector{static_cast<int>(row.bonus),
                           row.bonus_points,
                           row.player_speed,
                           row.ghost_speed,
                           row.tunnel_speed,
                           row.frenzy[0].dots,
                           row.frenzy[0].speed,
                           row.frenzy[1].dots,
                           row.frenzy[1].speed,
                           row.fright_player_speed,
                           row.fright_ghost_speed,
                           row.fright,
                           row.flashes};
    };
    EXPECT_EQ(figures_at(2), (std::vector{1, 500, 84, 74, 37, 28, 80, 9, 86, 92, 46, 360, 4}));
    EXPECT_EQ(figures_at(6), (std::vector{7, 1500, 104, 96, 48, 44, 102, 16, 108, 110, 58, 90, 2}));
    EXPECT_EQ(figures_at(last_level), figures_at(6));
}

std::vector<GhostName> names_in(Scene scene) {
    std::vector<GhostName> names;
    for (Ghost const& ghost : scene.life().ghosts()) names.push_back(ghost.name);
    return names;
}

TEST(LineUp, GreendyJoinsAtLevelThreeAndFriendyAtFiveIfTheRulesSaySo) {
    std::vector names{blinky, pinky, inky, clyde};
    EXPECT_EQ(names_in(lagoon_scene(quirky_rules(), last_level)), names);
    for (int level = 1; level <= 6; ++level) {
        if (level == 3) names.push_back(greendy);
        if (level == 5) names.push_back(friendy);
        EXPECT_EQ(names_in(lagoon_scene(plain_rules(), level)), names);
    }
}

TEST(LineUp, AMapsOwnIsExactAtEveryLevel) {
    SharedBoard const board = lagoon_board_with({friendy, inky});
    EXPECT_EQ(names_in(Scene{board, quirky_rules(), 1}), (std::vector{inky, friendy}));
    EXPECT_EQ(names_in(Scene{board, plain_rules(), 9}), (std::vector{inky, friendy}));
}

TEST(LineUp, WithoutAHouseEachStartHasAGhostInReadingOrder) {
    Scene scene{board_from("##########\n#P.GGGGGG#\n##########"), quirky_rules()};
    for (GhostName const name : all_ghosts) {
        EXPECT_EQ(scene.ghost(name).tile(), (Tile{3 + index_of(name), 1}));
        EXPECT_EQ(scene.ghost(name).mode, GhostMode::scatter);
    }
}

TEST(LineUp, NamedGhostsShareStartsThatAreTooFew) {
    Scene scene{board_from("ghosts: clyde pinky friendy\n######\n#P.GG#\n######")};
    EXPECT_EQ(scene.ghost(clyde).tile(), (Tile{3, 1}));
    EXPECT_EQ(scene.ghost(pinky).tile(), (Tile{4, 1}));
    EXPECT_EQ(scene.ghost(friendy).tile(), (Tile{3, 1}));
}

TEST(Scaling, EveryCountOfDotsFollowsTheMapsDotsRoundedUp) {
    Scene scene{board_from(R"(
###############
#P............#
#.....###-###.#
#.....#     #.#
#.....#######.#
###############
)")};
    Level const& level = scene.level;
    ASSERT_EQ(level.maze().dots, 30);
    EXPECT_EQ(level.release().dots, (ReleaseDots{0, 6, 16}));
    EXPECT_EQ(level.dots_after_death(), (ReleaseDots{2, 4, 6}));
    EXPECT_EQ(level.greendy_dots_left(), 14);
    EXPECT_EQ(level.difficulty().frenzy[0].dots, 6);
    EXPECT_EQ(level.difficulty().frenzy[1].dots, 2);
    scene.eat_dots(8);
    EXPECT_EQ(scene.life().bonus, 0);
    scene.eat_dots(1);
    EXPECT_GT(scene.life().bonus, 0);
}

} // namespace
} // namespace ghostreef
