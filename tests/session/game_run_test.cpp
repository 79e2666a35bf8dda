#include "ghostreef/session/game_run.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <vector>

namespace ghostreef {
namespace {

// The player clears it without a key, on a power dot, before any ghost can reach it.
constexpr std::string_view short_walk = R"(
######################
#o..P                #
###################-##
##################   #
######################
)";

/// Plays up to the first tick of the next level, and returns how many ended in `cleared`.
Ticks clear_level(GameRun& run) {
    Ticks cleared = 0;
    while (run.state().phase != Phase::cleared && !run.is_over()) run.advance({});
    for (; run.state().phase == Phase::cleared; ++cleared) run.advance({});
    return cleared;
}

TEST(GameRun, ClearedLastsTwoSecondsAndKeepsScoreAndLives) {
    GameRun run{setup_for(maze_from(short_walk))};
    EXPECT_EQ(clear_level(run), 120);
    EXPECT_EQ(run.state().phase, Phase::ready);
    EXPECT_EQ(run.state().level, 2);
    EXPECT_EQ(run.state().score, 120);
    EXPECT_EQ(run.state().lives, 3);
}

TEST(GameRun, StartingAtALevelEqualsReachingIt) {
    for (char const* const rules : {"plain", "quirky"}) {
        GameSetup setup = setup_for(maze_from(short_walk), rules);
        GameRun reached{setup};
        for (setup.level = 2; setup.level <= 22; ++setup.level) {
            clear_level(reached);
            GameRun started{setup};
            started.advance({});
            State expected = started.state();
            expected.tick = reached.state().tick;
            expected.score = reached.state().score;
            expected.random = reached.state().random;
            expected.lives = reached.state().lives;
            ASSERT_EQ(reached.state(), expected) << rules << " level " << setup.level;
            EXPECT_EQ(reached.level().number(), setup.level);
        }
    }
}

TEST(GameRun, TheLastLevelRepeats) {
    GameRun run{setup_for(maze_from(short_walk), "plain", last_level - 1)};
    for (int i = 0; i < 2; ++i) {
        EXPECT_EQ(clear_level(run), 120);
        EXPECT_EQ(run.state().level, last_level);
    }
}

TEST(GameRun, ANewGameOwesNothingToTheOneBefore) {
    GameSetup const setup = setup_for(maze_from(short_walk), "plain", 5);
    GameRun first{setup};
    State const fresh = first.state();
    clear_level(first);
    EXPECT_EQ(GameRun{setup}.state(), fresh);
}

TEST(GameRun, TheMazesOfATourTakeTurns) {
    GameSetup setup = setup_for(maze_from(short_walk));
    setup.mode = tour_of(std::vector{maze_from(short_walk), maze_from("####\n#.P#\n####")});
    GameRun run{setup};
    for (int const dots : {1, 3, 1}) {
        clear_level(run);
        EXPECT_EQ(run.state().dots_left, dots);
        EXPECT_EQ(run.level().maze().dots, dots);
    }
}

} // namespace
} // namespace ghostreef
