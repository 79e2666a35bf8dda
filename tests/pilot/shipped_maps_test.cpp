#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/run/run.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(PilotOnShippedMaps, ClearsALevelOfEach) {
    constexpr Ticks time_allowed = 10 * 60 * ticks_per_second;
    auto const tour = tour_course(checkout());
    ASSERT_GT(tour->mazes().size(), 1U);
    for (Maze const& maze : tour->mazes()) {
        GameRun run{setup_for(maze)};
        auto const pilot = make_pilot(PilotName::search, 1);
        while (run.state().dots_left > 0 && !run.is_over() && run.state().tick < time_allowed) {
            run.advance(pilot->next_input(run.state(), run.level()));
        }
        EXPECT_EQ(run.state().phase, Phase::cleared) << maze.map.name;
    }
}

} // namespace
} // namespace ghostreef
