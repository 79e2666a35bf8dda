#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

/// The ticks that the shark spends in each mode, up to one that outlasts `longest`.
std::vector<Ticks> wave_lengths(Rules const& rules, int level, Ticks longest) {
    Scene scene{board_from("#######\n#P G .#\n#######"), rules, level};
    Ghost const& ghost = scene.ghost(shark);
    scene.tick();
    EXPECT_EQ(ghost.mode, GhostMode::scatter);
    std::vector<Ticks> lengths;
    while (true) {
        GhostMode const mode = ghost.mode;
        Ticks const length = scene.ticks_until([&] { return ghost.mode != mode; }, longest);
        if (length == Scene::never) break;
        lengths.push_back(length);
    }
    EXPECT_EQ(ghost.mode, GhostMode::chase);
    return lengths;
}

TEST(Waves, FollowTheTableOfEachLevelAndEndInChase) {
    std::vector const first{480, 840, 360, 1080, 240};
    EXPECT_EQ(wave_lengths(plain_rules(), 1, 2000), first);
    EXPECT_EQ(wave_lengths(quirky_rules(), 1, 2000), first);
    EXPECT_EQ(wave_lengths(plain_rules(), 4, 37'000), (std::vector{300, 1320, 180, 600 * 60, 1}));
    EXPECT_EQ(wave_lengths(quirky_rules(), 5, 37'000), (std::vector{300, 1320, 180, 600 * 60, 1}));
}

TEST(Waves, TheFirstFourReverseAtTheNextCentreAndTheOtherTwoDoNot) {
    Scene scene = lagoon_scene(plain_rules(), 5);
    scene.run(300);
    for (Role const role : six_roles) scene.put_ghost(role, {2, 5}, right, 400);
    scene.run(2);
    for (Ghost const& ghost : scene.life().ghosts()) EXPECT_EQ(ghost.heading, right);
    scene.tick();
    for (Ghost const& ghost : scene.life().ghosts()) {
        bool const shares_clock = ghost.role != squid && ghost.role != puffer;
        EXPECT_EQ(ghost.mode, shares_clock ? GhostMode::chase : GhostMode::scatter);
        EXPECT_EQ(ghost.position, (Position{3 * 640 + (shares_clock ? -30 : 30), 5 * 640}));
    }
}

TEST(Waves, TheClockStopsDuringFright) {
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({shark}));
    scene.run(99);
    scene.eat_power_dot();
    EXPECT_EQ(scene.ticks_until(shark, GhostMode::chase), 420 + 380 + 1);
}

TEST(Waves, TheClockStartsAgainWithEachLife) {
    Scene scene = lagoon_scene(plain_rules(), 1, lagoon_board_with({shark}));
    scene.run(500);
    scene.die_of(shark);
    EXPECT_EQ(scene.ticks_until(shark, GhostMode::chase), 480 + 1);
}

TEST(Waves, AGhostFromTheHouseJoinsTheCurrentOne) {
    Scene scene = lagoon_scene();
    scene.ticks_until([&] { return scene.ghost(shrimp).mode != GhostMode::house; });
    EXPECT_EQ(scene.ghost(shrimp).mode, GhostMode::chase);
    EXPECT_FALSE(scene.ghost(shrimp).must_reverse);
}

} // namespace
} // namespace ghostreef
