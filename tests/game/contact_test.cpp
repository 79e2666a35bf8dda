#include "scene.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

// Both corridors wrap, and each is long enough to meet in without a junction.
constexpr std::string_view crossroads = R"(ghosts: squid
#### ####
#### ####
#### ####
####.A###
  P    G 
#### ####
#### ####
#### ####
#### ####
)";

struct Speeds {
    Units player = 0;
    Units ghost = 0;
    bool rush = false;
    Units gain = 0;

    [[nodiscard]] Units closing() const { return player + gain + ghost * (rush ? 2 : 1); }
};

Scene duel_at(Speeds speeds, std::string_view map = crossroads) {
    Rules rules = plain_rules();
    rules.levels[0].player_speed = speeds.player;
    rules.levels[0].ghost_speed = speeds.ghost;
    rules.player.gain_per_tick = max_gain_per_tick;
    Scene scene{board_from(map), rules};
    scene.invincible = false;
    if (speeds.rush) {
        scene.ghost(squid).mood = 100;
        scene.ghost(squid).mode = GhostMode::chase;
    }
    return scene;
}

/// Every approach has a last tick out of contact, so it is enough to play that one from every gap.
/// Returns the first gap at which the outcome is wrong, or 0.
Units first_missed_gap(Speeds speeds, Tile tile, Direction heading) {
    Scene scene = duel_at(speeds);
    State const start = scene.state;
    Units const out_of_reach = 320 + speeds.closing();
    for (Units gap = 320; gap <= out_of_reach; ++gap) {
        scene.state = start;
        scene.put_player(tile, heading, 320 - gap / 2);
        scene.player().gain = speeds.gain;
        scene.put_ghost(squid, tile, heading, 320 - gap / 2 + gap).heading = opposite(heading);
        if (scene.tick().death != (gap < out_of_reach)) return gap;
    }
    return 0;
}

TEST(Contact, NobodyPassesHeadOnAtAnySpeedOrOffset) {
    for (Units speed = 1; speed <= max_speed; ++speed) {
        for (Speeds const speeds : {Speeds{speed, speed}, Speeds{max_speed, speed, true},
                                    Speeds{speed, max_speed, true, max_gain_per_tick}}) {
            ASSERT_EQ(first_missed_gap(speeds, {1, 4}, right), 0)
                << "the player at " << speeds.player << ", ghost at " << speeds.ghost;
        }
    }
}

TEST(Contact, NobodyPassesHeadOnAcrossASeam) {
    for (Direction const heading : all_directions) {
        for (Speeds const speeds : {Speeds{1, 1}, Speeds{80, 75}, Speeds{100, 95, true},
                                    Speeds{max_speed, max_speed, true, max_gain_per_tick}}) {
            EXPECT_EQ(first_missed_gap(speeds, Tile{4, 4} + offset(heading, 4), heading), 0)
                << heading << " at " << speeds.player;
        }
    }
}

TEST(Contact, ALateTurnDoesNotJumpOverAGhost) {
    Speeds const fastest{max_speed, max_speed, true};
    Scene scene = duel_at(fastest);
    State const start = scene.state;
    for (Units overshoot = 0; overshoot <= max_late_turn; overshoot += 16) {
        for (Units away = 320 - overshoot; away < 320 + fastest.closing(); ++away) {
            scene.state = start;
            scene.put_player({4, 4}, right, overshoot);
            scene.put_ghost(squid, {4, 4}, up, -away);
            ASSERT_TRUE(scene.tap(down).death) << overshoot << " past, ghost " << away << " away";
        }
    }
}

TEST(Contact, NobodyPassesHeadOnThroughAWhirlpool) {
    constexpr std::string_view map = "ghosts: squid\n#############\n#P.  @ # @ G#\n#### # #   "
                                     "##\n####   ######\n#############\n";
    for (Speeds const speeds :
         {Speeds{80, 75}, Speeds{max_speed, max_speed, true, max_gain_per_tick}}) {
        Scene scene = duel_at(speeds, map);
        State const start = scene.state;
        for (Units player = 1; player < 640; player += 13) {
            for (Units ghost = std::max(320 - player, 1); ghost < 640; ghost += 7) {
                scene.state = start;
                scene.put_player({5, 1}, right, -player);
                scene.player().gain = speeds.gain;
                scene.put_ghost(squid, {9, 1}, left, -ghost);
                ASSERT_EQ(scene.tick().death, player + ghost - speeds.closing() < 320)
                    << player << " and " << ghost << " away";
            }
        }
    }
}

// Currents can carry two actors head on only where they meet, and both must leave sideways.
TEST(Contact, NobodyPassesHeadOnWhereCurrentsMeet) {
    constexpr std::string_view map = "ghosts: squid\n#######\n#P> <G#\n#.# # #\n#     #\n#######\n";
    Scene scene = duel_at({max_speed, max_speed, true}, map);
    State const start = scene.state;
    for (Units player = 321; player < 640; player += 3) {
        for (Units ghost = 321; ghost < 480; ghost += 3) {
            scene.state = start;
            scene.put_player({3, 1}, right, -player);
            scene.player().gain = max_gain_per_tick;
            scene.put_ghost(squid, {3, 1}, left, -ghost);
            ASSERT_EQ(scene.tick().death, player + ghost - 638 < 320)
                << player << " and " << ghost << " away";
        }
    }
}

TEST(Contact, ALateTurnOntoACurrentMovesNoFurtherThanAnother) {
    constexpr std::string_view map = "ghosts: squid\n#######\n#P.v G#\n# # ###\n#   ###\n#######\n";
    Scene scene = duel_at({max_speed, max_speed}, map);
    scene.put_player({3, 1}, right, max_late_turn);
    scene.tap(down);
    EXPECT_EQ(scene.player().position, (Position{3 * 640, 640 + max_speed}));
}

TEST(Contact, IsLessThanHalfATileAlongBothAxesTogether) {
    Maze const& maze = lagoon_board()->maze;
    EXPECT_TRUE(in_contact({1000, 1000}, {1160, 841}, maze));
    EXPECT_FALSE(in_contact({1000, 1000}, {1160, 840}, maze));
    EXPECT_TRUE(in_contact({-160, 0}, {25 * 640 + 161, 0}, maze));
    EXPECT_FALSE(in_contact({-160, 0}, {25 * 640 + 160, 0}, maze));
}

TEST(Contact, AnEdibleAndADeadlyGhostTogetherGiveBothInEitherOrder) {
    for (auto const& [edible, deadly] : {std::pair{shark, shrimp}, std::pair{shrimp, shark}}) {
        Scene scene = lagoon_scene();
        scene.eat_power_dot();
        Ghost& revived = scene.put_ghost(deadly, scene.player().tile(), left);
        revived.afraid = false;
        revived.mode = GhostMode::scatter;
        scene.invincible = false;
        EXPECT_EQ(scene.meet(edible).ghost_points, 250);
        EXPECT_EQ(scene.state.phase, Phase::dying);
        EXPECT_EQ(scene.state.lives, 2);
    }
}

TEST(Contact, TwoDeadlyGhostsCostOneLife) {
    Scene scene = lagoon_scene();
    scene.invincible = false;
    scene.put_ghost(eel, scene.player().tile(), left);
    scene.meet(shark);
    EXPECT_EQ(scene.state.lives, 2);
}

TEST(Contact, TheLastDotClearsTheLevelEvenIfAGhostTouches) {
    Scene scene{board_from("######\n#.P G#\n######")};
    scene.invincible = false;
    scene.put_player({2, 1}, left, 300);
    scene.put_ghost(shark, {1, 1}, left);
    EXPECT_TRUE(scene.tick().cleared);
    EXPECT_EQ(scene.state.phase, Phase::cleared);
    EXPECT_EQ(scene.state.lives, 3);
}

TEST(Contact, APowerDotSavesItFromTheGhostOnIt) {
    Scene scene{board_from("######\n#oP.G#\n######")};
    scene.invincible = false;
    scene.put_player({2, 1}, left, 300);
    scene.put_ghost(shark, {1, 1}, left);
    EXPECT_EQ(scene.tick().ghost_points, 250);
    EXPECT_EQ(scene.state.lives, 3);
}

} // namespace
} // namespace ghostreef
