#include "scene.hpp"

#include "support/invariants.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <string>

namespace ghostreef {
namespace {

using enum old::Role;

/// What the checker says when one tick of a sound game is tampered with.
std::string verdict_on(std::function<void(Scene&, State const& before)> const& tamper) {
    Scene scene{lagoon_board()};
    InvariantChecker checker;
    scene.run(20);
    EXPECT_EQ(checker.check(scene.state, scene.level), "");
    State const before = scene.state;
    scene.tick();
    tamper(scene, before);
    return checker.check(scene.state, scene.level);
}

TEST(InvariantChecker, SeesActorsOutOfPlace) {
    EXPECT_EQ(verdict_on([](Scene& scene, State const&) { ++scene.player().position.y; }),
              "tick 21: the player is off the centre line");
    EXPECT_EQ(verdict_on([](Scene& scene, State const&) { scene.ghost(shark).position = {}; }),
              "tick 21: shark is in a wall");
}

TEST(InvariantChecker, SeesAGhostThatIsStuck) {
    auto const hold_back = [](Scene& scene, State const& before) {
        scene.ghost(shark) = before.life.ghosts().front();
    };
    EXPECT_EQ(verdict_on(hold_back), "tick 21: shark stands still");
}

TEST(InvariantChecker, SeesDotsVanish) {
    auto const steal = [](Scene& scene, State const&) { scene.leave_dots(100); };
    EXPECT_EQ(verdict_on(steal), "tick 21: a dot came back, or went away from the player");
}

} // namespace
} // namespace ghostreef
