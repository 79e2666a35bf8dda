#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum old::Role;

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

std::vector<old::Role> names_in(Scene scene) {
    std::vector<old::Role> names;
    for (Ghost const& ghost : scene.life().ghosts()) names.push_back(old::Role{ghost.role});
    return names;
}

TEST(LineUp, SquidJoinsAtLevelThreeAndPufferAtFiveIfTheRulesSaySo) {
    std::vector names{shark, eel, crab, shrimp};
    EXPECT_EQ(names_in(lagoon_scene(quirky_rules(), last_level)), names);
    for (int level = 1; level <= 6; ++level) {
        if (level == 3) names.push_back(squid);
        if (level == 5) names.push_back(puffer);
        EXPECT_EQ(names_in(lagoon_scene(plain_rules(), level)), names);
    }
}

TEST(LineUp, AMapsOwnIsExactAtEveryLevel) {
    SharedBoard const board = lagoon_board_with({puffer, crab});
    EXPECT_EQ(names_in(Scene{board, quirky_rules(), 1}), (std::vector{crab, puffer}));
    EXPECT_EQ(names_in(Scene{board, plain_rules(), 9}), (std::vector{crab, puffer}));
}

TEST(LineUp, WithoutAHouseEachStartHasAGhostInReadingOrder) {
    Scene scene{board_from("##########\n#P.GGGGGG#\n##########"), quirky_rules()};
    for (Role const role : six_roles) {
        EXPECT_EQ(scene.ghost(role).tile(), (Tile{3 + role, 1}));
        EXPECT_EQ(scene.ghost(role).mode, GhostMode::scatter);
    }
}

TEST(LineUp, NamedGhostsShareStartsThatAreTooFew) {
    Scene scene{board_from("ghosts: shrimp eel puffer\n######\n#P.GG#\n######")};
    EXPECT_EQ(scene.ghost(shrimp).tile(), (Tile{3, 1}));
    EXPECT_EQ(scene.ghost(eel).tile(), (Tile{4, 1}));
    EXPECT_EQ(scene.ghost(puffer).tile(), (Tile{3, 1}));
}

TEST(Scaling, EveryCountOfDotsFollowsTheMapsDotsRoundedUp) {
    SharedBoard const board = board_from(R"(
###############
#P............#
#.....###-###.#
#.....#     #.#
#.....#######.#
###############
)");
    Scene scene{board};
    Level const& level = scene.level;
    ASSERT_EQ(level.maze().dots, 30);
    EXPECT_EQ(level.spawns()[eel].release, (Release{1, 0, 2}));
    EXPECT_EQ(level.spawns()[crab].release, (Release{1, 6, 4}));
    EXPECT_EQ(level.spawns()[shrimp].release, (Release{1, 16, 6}));
    EXPECT_EQ(Scene(board, plain_rules(), 3).level.spawns()[squid].release.dots_left, 14);
    EXPECT_EQ(level.difficulty().frenzy[0].dots, 6);
    EXPECT_EQ(level.difficulty().frenzy[1].dots, 2);
    scene.eat_dots(8);
    EXPECT_EQ(scene.life().bonus, 0);
    scene.eat_dots(1);
    EXPECT_GT(scene.life().bonus, 0);
}

} // namespace
} // namespace ghostreef
