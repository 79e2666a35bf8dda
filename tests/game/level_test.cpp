#include "scene.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

using enum GhostName;

// The arcade's figures: bonus, points, three speeds, Frenzy's two stages, and fright if there is
// any.
constexpr std::array<std::string_view, 21> arcade_levels{
    "cherries 100 80 75 40 20 80 10 85 90 50 6 5",
    "strawberry 300 90 85 45 30 90 15 95 95 55 5 5",
    "peach 500 90 85 45 40 90 20 95 95 55 4 5",
    "peach 500 90 85 45 40 90 20 95 95 55 3 5",
    "apple 700 100 95 50 40 100 20 105 100 60 2 5",
    "apple 700 100 95 50 50 100 25 105 100 60 5 5",
    "grapes 1000 100 95 50 50 100 25 105 100 60 2 5",
    "grapes 1000 100 95 50 50 100 25 105 100 60 2 5",
    "star 2000 100 95 50 60 100 30 105 100 60 1 3",
    "star 2000 100 95 50 60 100 30 105 100 60 5 5",
    "bell 3000 100 95 50 60 100 30 105 100 60 2 5",
    "bell 3000 100 95 50 80 100 40 105 100 60 1 3",
    "key 5000 100 95 50 80 100 40 105 100 60 1 3",
    "key 5000 100 95 50 80 100 40 105 100 60 3 5",
    "key 5000 100 95 50 100 100 50 105 100 60 1 3",
    "key 5000 100 95 50 100 100 50 105 100 60 1 3",
    "key 5000 100 95 50 100 100 50 105",
    "key 5000 100 95 50 100 100 50 105 100 60 1 3",
    "key 5000 100 95 50 120 100 60 105",
    "key 5000 100 95 50 120 100 60 105",
    "key 5000 90 95 50 120 100 60 105",
};

std::string figures_at(Rules const& rules, int level) {
    Difficulty const row = Scene{classic_board(), rules, level}.level.difficulty();
    std::string const always = fmt::format(
        "{} {} {} {} {} {} {} {} {}", bonus_names[static_cast<int>(row.bonus)], row.bonus_points,
        row.player_speed, row.ghost_speed, row.tunnel_speed, row.frenzy[0].dots,
        row.frenzy[0].speed, row.frenzy[1].dots, row.frenzy[1].speed);
    return row.fright == 0 ? always
                           : fmt::format("{} {} {} {} {}", always, row.fright_player_speed,
                                         row.fright_ghost_speed, row.fright / 60.0, row.flashes);
}

TEST(Levels, ClassicHasTheArcadesFigures) {
    for (int level = 1; level <= 21; ++level) {
        EXPECT_EQ(figures_at(classic_rules(), level), arcade_levels[level - 1]);
    }
    EXPECT_EQ(figures_at(classic_rules(), last_level), arcade_levels.back());
}

TEST(Levels, SixAlwaysHasFrightAndNeverSlowsPlayer) {
    for (int const level : {17, 19, 20, 21, 22, last_level}) {
        std::string_view const arcade = arcade_levels[std::min(level, 20) - 1];
        EXPECT_EQ(figures_at(six_rules(), level), fmt::format("{} 100 60 1 3", arcade));
    }
    for (int level = 1; level <= 18; ++level) {
        if (level != 17) {
            EXPECT_EQ(figures_at(six_rules(), level), arcade_levels[level - 1]);
        }
    }
}

std::vector<GhostName> names_in(Scene scene) {
    std::vector<GhostName> names;
    for (Ghost const& ghost : scene.life().ghosts()) names.push_back(ghost.name);
    return names;
}

TEST(LineUp, GreendyJoinsAtLevelThreeAndFriendyAtFiveUnderSixOnly) {
    std::vector names{blinky, pinky, inky, clyde};
    EXPECT_EQ(names_in(classic_scene(classic_rules(), last_level)), names);
    for (int level = 1; level <= 6; ++level) {
        if (level == 3) names.push_back(greendy);
        if (level == 5) names.push_back(friendy);
        EXPECT_EQ(names_in(classic_scene(six_rules(), level)), names);
    }
}

TEST(LineUp, AMapsOwnIsExactAtEveryLevel) {
    SharedBoard const board = classic_board_with({friendy, inky});
    EXPECT_EQ(names_in(Scene{board, classic_rules(), 1}), (std::vector{inky, friendy}));
    EXPECT_EQ(names_in(Scene{board, six_rules(), 9}), (std::vector{inky, friendy}));
}

TEST(LineUp, WithoutAHouseEachStartHasAGhostInReadingOrder) {
    Scene scene{board_from("##########\n#P.GGGGGG#\n##########"), classic_rules()};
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
    EXPECT_EQ(level.release().dots, (ReleaseDots{0, 4, 12}));
    EXPECT_EQ(level.dots_after_death(), (ReleaseDots{1, 3, 4}));
    EXPECT_EQ(level.greendy_dots_left(), 13);
    EXPECT_EQ(level.difficulty().frenzy[0].dots, 3);
    EXPECT_EQ(level.difficulty().frenzy[1].dots, 2);
    scene.eat_dots(8);
    EXPECT_EQ(scene.life().bonus, 0);
    scene.eat_dots(1);
    EXPECT_GT(scene.life().bonus, 0);
}

} // namespace
} // namespace ghostreef
