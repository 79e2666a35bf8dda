#include "flight.hpp"
#include "ghostreef/pilot/voting/voters.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <string>

namespace ghostreef {
namespace {

class EitherPilot : public testing::TestWithParam<PilotName> {
protected:
    static testing::AssertionResult clears(Flight flight, int seconds) {
        flight.fly(*make_pilot(GetParam(), 1), seconds * ticks_per_second);
        if (flight.state.phase == Phase::cleared) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "it ended at tick " << flight.state.tick << " with "
                                           << flight.state.dots_left << " dots left";
    }
};

INSTANTIATE_TEST_SUITE_P(Pilots, EitherPilot, testing::Values(PilotName::votes, PilotName::search),
                         [](auto const& pilot) {
                             return std::string{pilot_names[static_cast<int>(pilot.param)]};
                         });

TEST_P(EitherPilot, GoesTheLongWayRoundACurrent) {
    EXPECT_TRUE(clears(Flight{"#########\n"
                              "#.>>P   #\n"
                              "# ##### #\n"
                              "#       #\n"
                              "#########"},
                       4));
}

TEST_P(EitherPilot, TakesACurrentAwayFromTheCrowdOfDots) {
    EXPECT_TRUE(clears(Flight{"####################\n"
                              "# .<<P        .....#\n"
                              "# ################.#\n"
                              "#                  #\n"
                              "####################"},
                       10));
}

TEST_P(EitherPilot, LeavesACurrentByAnySideOpening) {
    for (std::size_t place = 3; place < 9; ++place) {
        std::string pocket = "# ########## #\n";
        pocket[place] = '.';
        EXPECT_TRUE(clears(Flight{"##############\n#<<<<<<<<<<<P#\n" + pocket +
                                  "# ########## #\n#            #\n##############"},
                           2))
            << place;
    }
}

TEST_P(EitherPilot, GoesThroughAWhirlpoolAndComesBack) {
    EXPECT_TRUE(clears(Flight{"######################\n"
                              "#.@#@ P             .#\n"
                              "######################"},
                       6));
}

TEST_P(EitherPilot, LeavesAWhirlpoolBackwards) {
    EXPECT_TRUE(clears(Flight{"###############\n"
                              "#   @  .#@  P #\n"
                              "###############"},
                       3));
}

TEST_P(EitherPilot, FetchesEveryKeyAndThenGoesThroughTheGate) {
    EXPECT_TRUE(clears(Flight{"####################\n"
                              "#.|P              K#\n"
                              "### ################\n"
                              "###K################\n"
                              "####################"},
                       7));
}

TEST_P(EitherPilot, IsNotDrawnByABuoyThatItDoesNotNeed) {
    Flight flight{"##############\n#!  P       .#\n##############"};
    flight.fly(*make_pilot(GetParam(), 1), 2 * ticks_per_second);
    EXPECT_EQ(flight.state.phase, Phase::cleared);
    EXPECT_TRUE(flight.state.dots.contains(flight.level.maze().number({1, 1})));
}

TEST_P(EitherPilot, DoesNotBumpIntoAStunnedGhost) {
    Flight flight{"############\n#.  G    P #\n############"};
    flight.state.life.sonar = sonar_length;
    flight.fly(*make_pilot(GetParam(), 1), sonar_length - 1);
    EXPECT_GT(flight.state.life.sonar, 0);
    EXPECT_EQ(flight.state.phase, Phase::play);
}

TEST_P(EitherPilot, UsesTheTimeThatASonarGives) {
    Flight flight{"############\n#G   .   P #\n############"};
    flight.state.life.sonar = sonar_length;
    flight.ghost().heading = Direction::right;
    EXPECT_TRUE(clears(flight, 1));
}

TEST_P(EitherPilot, KeepsAwayFromAGhostWhenNoDotIsLeft) {
    Flight flight{"goal: survive 30\n\n"
                  "##############\n"
                  "#G           #\n"
                  "# ########## #\n"
                  "#          .P#\n"
                  "##############"};
    EXPECT_TRUE(clears(flight, 31));
    flight.fly(*make_pilot(PilotName::none, 1), 31 * ticks_per_second);
    EXPECT_EQ(flight.state.phase, Phase::dying);
}

TEST_P(EitherPilot, HuntsWithAPowerDotThatComesBack) {
    GameRun run{setup_for(maze_from("goal: ghosts 5\n\n"
                                    "#################\n"
                                    "#G      .      G#\n"
                                    "# ###### ###### #\n"
                                    "# ######o###### #\n"
                                    "# ###### ###### #\n"
                                    "#       P       #\n"
                                    "#################"))};
    auto const pilot = make_pilot(GetParam(), 1);
    while (run.state().phase != Phase::cleared && run.state().tick < 80 * ticks_per_second)
        run.advance(pilot->next_input(run.state(), run.level()));
    EXPECT_EQ(run.state().goal_progress, 5);
}

TEST_P(EitherPilot, ClearsAnyMazeOfAllTilesThatHasNoGhosts) {
    int const mazes = GetParam() == PilotName::votes ? 150 : 12;
    for (int seed = 1; seed <= mazes; ++seed) {
        Maze maze = random_maze_with_all_tiles(seed);
        maze.map.ghosts.emplace();
        maze.map.goal = {};
        maze.map.air = 0;
        EXPECT_TRUE(clears(Flight{setup_for(maze)}, 120)) << "seed " << seed;
    }
}

TEST(Voters, InAHuntWantPowerDotsAndWaitWhereTheyComeBack) {
    Flight flight{"goal: ghosts 1\n\n"
                  "#################\n"
                  "#...P      o   G#\n"
                  "#################"};
    flight.ghost().mode = GhostMode::eaten;
    DistanceCache cache;
    EXPECT_EQ(elect(flight.state, flight.level, cache), Direction::right);
    flight.state.dots.erase(flight.level.maze().number({11, 1}));
    EXPECT_EQ(elect(flight.state, flight.level, cache), Direction::right);
}

TEST(SearchPilot, LetsABonusGoWhenTheAirIsShort) {
    auto const flown = [](std::string const& air) {
        Flight flight{"air: " + air + "\n\n" +
                      "##############################\n"
                      "#F         P      .         .#\n"
                      "##############################"};
        flight.state.life.bonus = 10 * ticks_per_second;
        flight.level = {std::make_shared<Board const>(flight.level.maze()),
                        setup_for(flight.level.maze()).rules.values, 13};
        flight.fly(*make_pilot(PilotName::search, 1), 10 * ticks_per_second);
        EXPECT_EQ(flight.state.phase, Phase::cleared) << air;
        return flight.state.score;
    };
    EXPECT_LT(flown("3"), flown("300"));
}

TEST(RandomPilot, GetsThroughCurrentsWhirlpoolsAndGates) {
    Flight flight{"############\n"
                  "#.| @#@ <P #\n"
                  "####### ## #\n"
                  "####### K  #\n"
                  "############"};
    flight.fly(*make_pilot(PilotName::random, 1), 120 * ticks_per_second);
    EXPECT_EQ(flight.state.phase, Phase::cleared);
}

} // namespace
} // namespace ghostreef
