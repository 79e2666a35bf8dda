#include "ghostreef/pilot/voting/voters.hpp"

#include "flight.hpp"
#include "support/random_maze.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ghostreef {
namespace {

Direction elected(Flight const& flight) {
    DistanceCache cache;
    return elect(flight.state, flight.level, cache);
}

Opinion opinion_at(Flight const& flight, Tile tile) {
    DistanceCache cache;
    return opinion_of(flight.state, flight.level, cache, tile);
}

Opinion opinion_at_start(Flight const& flight) {
    return opinion_at(flight, flight.state.life.player.tile());
}

/// The ghost stands between the player and all the dots, and heads for it.
Flight guarded_dots() {
    return Flight{"############\n"
                  "#  P  G....#\n"
                  "############"};
}

TEST(Voters, ADotCaresMoreTheNearerThePlayerIs) {
    Flight const flight{"########\n#.    P#\n########"};
    auto const care_at = [&](int x) { return opinion_at(flight, {x, 1}).dots; };
    EXPECT_EQ(care_at(1), dot_worth);
    for (int x = 2; x <= 6; ++x) EXPECT_LT(care_at(x), care_at(x - 1));
}

TEST(Voters, CountStepsThroughTheMazeAndItsTunnels) {
    Flight const flight{"##########\n"
                        "  P     . \n"
                        "##########"};
    EXPECT_EQ(elected(flight), Direction::left);
}

TEST(Voters, OneNearDotOutweighsManyFarOnes) {
    Flight const flight{"#####################\n"
                        "#.......        P  .#\n"
                        "#####################"};
    EXPECT_EQ(elected(flight), Direction::right);
}

TEST(Voters, TheCrowdDecidesBetweenDotsThatAreAsNear) {
    EXPECT_EQ(elected(Flight{"##########\n#.  P  ..#\n##########"}), Direction::right);
    EXPECT_EQ(elected(Flight{"##########\n#..  P  .#\n##########"}), Direction::left);
}

TEST(Voters, OneNearGhostOutweighsAllDots) {
    EXPECT_EQ(elected(guarded_dots()), Direction::left);
}

TEST(Voters, AGhostThatWalksAwayIsLessFeared) {
    Flight flight = guarded_dots();
    Worth const coming = opinion_at_start(flight).fear;
    flight.ghost().heading = Direction::right;
    EXPECT_LT(opinion_at_start(flight).fear, coming);
}

TEST(Voters, EatenGhostsHaveNoVote) {
    Flight flight = guarded_dots();
    flight.ghost().mode = GhostMode::eaten;
    EXPECT_EQ(opinion_at_start(flight).fear, 0);
}

TEST(Voters, AnAfraidGhostAttractsUntilFrightIsNearlyOver) {
    Flight flight = guarded_dots();
    flight.ghost().afraid = true;
    flight.ghost().mode = GhostMode::frightened;
    flight.state.life.fright = 3 * ticks_per_second;
    EXPECT_GT(opinion_at_start(flight).prizes, 0);
    EXPECT_EQ(elected(flight), Direction::right);

    flight.state.life.fright = 2;
    EXPECT_EQ(opinion_at_start(flight).prizes, 0);
    EXPECT_EQ(elected(flight), Direction::left);
}

TEST(Voters, BonusVotesOnlyWhileItCanBeReached) {
    Flight flight{"############\n#. P      F#\n############"};
    flight.state.life.bonus = 3 * ticks_per_second;
    EXPECT_EQ(elected(flight), Direction::right);
    flight.state.life.bonus = 10;
    EXPECT_EQ(elected(flight), Direction::left);
}

TEST(Voters, PullIsScaledToTheStrongestAndNoneForWalls) {
    Flight const flight = guarded_dots();
    DistanceCache cache;
    EXPECT_THAT(pull_at(flight.state, flight.level, cache, {3, 1}),
                testing::ElementsAre(0, testing::AllOf(testing::Gt(0), testing::Lt(100)), 0, -100));
}

TEST(VotesPilot, IsNotHeldByDotsOnThreeSides) {
    Flight flight{"#########\n"
                  "####.####\n"
                  "#### ####\n"
                  "#### ####\n"
                  "#.  P  .#\n"
                  "#########"};
    flight.fly(*make_pilot(PilotName::votes, 1), 5 * ticks_per_second);
    EXPECT_EQ(flight.state.phase, Phase::cleared);
}

TEST(VotesPilot, ClearsAnyMazeThatHasNoGhosts) {
    for (int seed = 1; seed <= 20; ++seed) {
        Maze maze = random_maze(seed);
        maze.map.ghosts.emplace();
        Flight flight{setup_for(maze, seed % 2 == 0 ? "plain" : "quirky")};
        flight.fly(*make_pilot(PilotName::votes, 1), 200 * ticks_per_second);
        EXPECT_EQ(flight.state.phase, Phase::cleared) << "seed " << seed;
    }
}

TEST(VotesPilot, ShowsItsPullAndItsNextStep) {
    Flight const flight{"########\n#.  P  #\n########"};
    auto const pilot = make_pilot(PilotName::votes, 1);
    pilot->next_input(flight.state, flight.level);
    PilotThoughts const thoughts = pilot->thoughts();
    EXPECT_EQ(thoughts.tile, (Tile{4, 1}));
    EXPECT_EQ(thoughts.pull[index_of(Direction::left)], 100);
    EXPECT_THAT(thoughts.line, testing::ElementsAre(Tile{4, 1}, Tile{3, 1}));
}

} // namespace
} // namespace ghostreef
