#include "flight.hpp"
#include "ghostreef/game/temper.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(PilotOnShippedMaps, ClearsALevelOfEach) {
    constexpr Ticks time_allowed = 10 * 60 * ticks_per_second;
    auto const tour = mode_for(tour_kind, {}, checkout());
    ASSERT_GT(tour->maps().size(), 1U);
    for (Map const& map : tour->maps()) {
        GameRun run{{single_mode(check_map(map).maze), load_rules(default_rules, checkout())}};
        auto const pilot = make_pilot(PilotName::search, 1);
        while (run.state().dots_left > 0 && !run.is_over() && run.state().tick < time_allowed) {
            run.advance(pilot->next_input(run.state(), run.level()));
        }
        EXPECT_EQ(run.state().phase, Phase::cleared) << map.name;
    }
}

/// How the pilot meets the worst of the shark's frenzy, on the hardest level that there is.
struct Endgame {
    int power_dots_used = 0;
    Ticks tailed = 0; ///< With the shark three steps behind or fewer.
};

Endgame endgame_in_the_abyss(std::uint64_t seed) {
    Flight flight{{single_mode(reef_maze()), load_rules("abyss", checkout()), 20, seed}};
    Maze const& maze = flight.level.maze();
    Distances distances{maze};
    auto const pilot = make_pilot(PilotName::search, seed);
    Endgame endgame;
    while (!flight.has_ended()) {
        Input const input = pilot->next_input(flight.state, flight.level);
        Events const events = step(flight.state, flight.level, input);
        if (frenzy_stage(flight.state, flight.level) < 2) continue;
        Ghost const& shark = flight.ghost();
        if (events.power_dot) ++endgame.power_dots_used;
        if (shark.house_state != HouseState::roaming || !shark.is_deadly()) continue;
        if (distances.ghost_steps(maze.number(tile_of_choice(shark, maze)), shark.heading,
                                  maze.number(tile_of_choice(flight.player(), maze))) <= 3) {
            ++endgame.tailed;
        }
    }
    EXPECT_EQ(flight.state.phase, Phase::cleared);
    return endgame;
}

TEST(PilotOnShippedMaps, KeepsFlaresAndALeadForTheFrenzy) {
    constexpr int games = 8;
    int power_dots_used = 0;
    int games_tailed = 0; // Not ticks: a shark that has once caught up stays to the end.
    for (std::uint64_t seed = 1; seed <= games; ++seed) {
        Endgame const endgame = endgame_in_the_abyss(seed);
        power_dots_used += endgame.power_dots_used;
        if (endgame.tailed > 0) ++games_tailed;
    }
    EXPECT_GE(power_dots_used, 3 * games);
    EXPECT_LE(games_tailed, 1);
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
