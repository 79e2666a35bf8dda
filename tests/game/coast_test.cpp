#include "ghostreef/game/coast.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "support/varied_games.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

/// Keys now and then, so that turns are queued and the submarine also stands at walls.
Input seldom_keys(Random& random) {
    if (random.below(6) > 0) return {};
    Direction const key = all_directions[random.below(4)];
    return random.below(2) == 0 ? Input{.held = {key}} : Input{.presses = {key}};
}

TEST(Coast, LeavesEveryStateAsStepsWould) {
    std::int64_t in_play = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        GameRun run{varied_game(seed)};
        Random random{seed};
        auto const pilot = make_pilot(PilotName::random, seed);
        while (run.state().tick < 2500 && !run.is_over()) {
            Input input =
                seed % 4 < 2 ? seldom_keys(random) : pilot->next_input(run.state(), run.level());
            State coasted = run.state();
            State stepped = run.state();
            Ticks const most = 1 + random.below(seed % 2 == 0 ? 12 : 200);
            Ticks const ticks = coast(coasted, run.level(), input, most);
            ASSERT_LE(ticks, most);
            for (Ticks tick = 0; tick < ticks; ++tick)
                step(stepped, run.level(), tick == 0 ? input : Input{});
            ASSERT_TRUE(coasted == stepped) << "seed " << seed << ", tick " << run.state().tick;
            if (coasted.phase == Phase::play) in_play += ticks;
            input.invincible = seed % 3 > 0;
            run.advance(input);
        }
    }
    EXPECT_GT(in_play, 100'000);
}

TEST(Coast, PlaysAWholePauseAtOnce) {
    GameRun run{setup_for(reef_maze())};
    EXPECT_EQ(run.skip_quiet_ticks({}, 10'000), run.level().rules().pauses.ready);
    EXPECT_TRUE(plays_next_tick(run.state(), run.level()));
}

/// Walks the room ahead of a ghost that has just left `tile`, and returns its length.
Units check_straight_run(Board const& board, Tile tile, Direction heading) {
    Maze const& maze = board.maze;
    Actor actor{moved(centre_of(tile), heading, 1, maze), heading};
    Units const room = std::max(board.runs.room_ahead(actor), 0);
    Position const end = shifted(actor.position, heading, room);
    for (Units left = room; left > 0; left -= std::min(left, half_tile)) {
        EXPECT_NE(maze.map.cells[actor.tile()], Cell::tunnel);
        EXPECT_FALSE(runs_along(actor, maze));
        walk(actor, std::min(left, half_tile), maze, [&](Units /*left*/) {
            DirectionSet const onward = maze.onward_exits(actor.tile(), heading);
            EXPECT_TRUE(onward.size() == 1 && onward.contains(heading));
            EXPECT_EQ(std::ranges::count(maze.baits, actor.tile()), 0);
            return true;
        });
    }
    EXPECT_EQ(actor.position, end);
    return room;
}

TEST(StraightRuns, PassNothingThatAGhostMinds) {
    Units longest = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Board const board{varied_game(seed).maze(1)};
        for (Tile const tile : board.maze.walkable) {
            for (Direction const heading : all_directions) {
                if (board.maze.exits(tile).contains(heading))
                    longest = std::max(longest, check_straight_run(board, tile, heading));
            }
        }
    }
    EXPECT_GT(longest, 8 * tile_units);
}

} // namespace
} // namespace ghostreef
