#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "support/fixtures.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace ghostreef {
namespace {

State flown_for_a_while(GameSetup const& setup, PilotName name, std::uint64_t seed) {
    GameRun run{setup};
    auto const pilot = make_pilot(name, seed);
    for (int tick = 0; tick < 600; ++tick) run.advance(pilot->next_input(run.state(), run.level()));
    return run.state();
}

TEST(NoPilot, TouchesNoKey) {
    GameRun const run{setup_for(maze_from("####\n#.P#\n####"))};
    EXPECT_EQ(make_pilot(PilotName::none, 1)->next_input(run.state(), run.level()), Input{});
}

TEST(RandomPilot, FliesByItsSeedAlone) {
    GameSetup const setup = setup_for(lagoon_maze());
    State const first = flown_for_a_while(setup, PilotName::random, 1);
    EXPECT_EQ(flown_for_a_while(setup, PilotName::random, 1), first);
    EXPECT_NE(flown_for_a_while(setup, PilotName::random, 2), first);
}

TEST(RandomPilot, NeverStandsStillAndTurnsBackOnlyInDeadEnds) {
    for (int seed = 1; seed <= 12; ++seed) {
        Maze maze = random_maze(seed);
        maze.map.ghosts.emplace();
        GameRun run{setup_for(maze)};
        auto const pilot = make_pilot(PilotName::random, seed);
        while (run.state().tick < 1500 && run.state().phase != Phase::cleared) {
            Actor const before = run.state().life.player;
            run.advance(pilot->next_input(run.state(), run.level()));
            if (run.state().phase != Phase::play) continue;
            Actor const after = run.state().life.player;
            ASSERT_NE(after, before) << "seed " << seed;
            ASSERT_TRUE(after.heading != opposite(before.heading) ||
                        maze.exits(before.tile()).size() == 1)
                << "seed " << seed;
        }
    }
}

} // namespace
} // namespace ghostreef
