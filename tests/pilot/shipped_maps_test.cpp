#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/run/run.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(PilotOnShippedMaps, ClearsALevelOfEach) {
    constexpr Ticks time_allowed = 10 * 60 * ticks_per_second;
    auto const tour = tour_course(checkout());
    ASSERT_GT(tour->maps().size(), 1U);
    for (Map const& map : tour->maps()) {
        GameRun run{{single_course(check_map(map).maze), load_rules(default_rules, checkout())}};
        auto const pilot = make_pilot(PilotName::search, 1);
        while (run.state().dots_left > 0 && !run.is_over() && run.state().tick < time_allowed) {
            run.advance(pilot->next_input(run.state(), run.level()));
        }
        EXPECT_EQ(run.state().phase, Phase::cleared) << map.name;
    }
}

TEST(PilotOnShippedMaps, UnharmedItClearsTheReefThoughNoDotIsSafe) {
    GameSetup setup = setup_for(reef_maze());
    auto rules = std::make_shared<Rules>(*load_rules(default_rules, checkout()).values);
    rules->player.dot_stall = ticks_per_second;
    setup.rules.values = rules;
    GameRun run{setup};
    auto const pilot = make_pilot(PilotName::search, 1);
    while (run.state().dots_left > 0 && run.state().tick < 40'000) {
        Input input = pilot->next_input(run.state(), run.level());
        input.invincible = true;
        run.advance(input);
    }
    EXPECT_EQ(run.state().phase, Phase::cleared);
}

} // namespace
} // namespace ghostreef
