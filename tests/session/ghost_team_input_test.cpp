#include "ghostreef/session/ghost_team_input.hpp"

#include "ghost_team.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/echo.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"
#include "support/invariants.hpp"
#include "support/random_cast.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

struct TeamCounts {
    int asked = 0;
    int junctions = 0; ///< Those passed at which an order would have made a difference.
    int unasked = 0;
    int disobeyed = 0;
};

/// Whether an order for that ghost would change the next tick.
bool can_be_ordered(GameRun const& run, Input input, int slot) {
    std::optional<Ghost> first;
    for (Direction const way : all_directions) {
        State next = run.state();
        input.ghost_orders.set(slot, way);
        step(next, run.level(), input);
        if (first && *first != next.life.ghost_slots[slot]) return true;
        first = next.life.ghost_slots[slot];
    }
    return false;
}

/// Ticks in which a ghost's lot changes are not counted: its answer came before that.
void play_team(GameSetup setup, TeamCounts& counts) {
    auto const pilot = make_pilot(PilotName::random, setup.seed);
    Random random{setup.seed};
    GameRun run{std::move(setup)};
    GhostTeamInput team;
    InvariantChecker checker;
    std::array<std::optional<Choice>, max_ghosts> open{};
    while (run.state().tick < 2500 && !run.is_over()) {
        State const before = run.state();
        while (auto const choice = team.choice_before_tick(before, run.level())) {
            ASSERT_GT(choice->exits.size(), 1);
            team.obey(*choice, choice->exits[random.below(choice->exits.size())]);
            open[choice->ghost.value_or(0)] = choice;
            ++counts.asked;
        }
        Input input = pilot->next_input(before, run.level());
        input.invincible = before.tick % 1000 < 800;
        input.lamp = before.tick % 150 == 0;
        input.ghost_orders = team.orders();
        std::array<bool, max_ghosts> chooses{};
        for (Ghost const& ghost : before.life.ghosts())
            chooses[ghost.slot] = can_be_ordered(run, input, ghost.slot);
        Events const events = run.advance(input);
        ASSERT_EQ(checker.check(run.state(), run.level()), "");
        for (Ghost const& ghost : before.life.ghosts()) {
            Ghost const& after = run.state().life.ghost_slots[ghost.slot];
            if (!chooses[ghost.slot] || after.mode != ghost.mode || events.any_acted() ||
                events.gates_opened || run.state().life.ink.left > 0)
                continue;
            ++counts.junctions;
            std::optional<Choice> const choice = std::exchange(open[ghost.slot], std::nullopt);
            if (!choice || choice->tile != tile_of_choice(ghost, run.level().maze())) {
                ++counts.unasked;
            } else if (input.ghost_orders[ghost.slot] != after.heading) {
                ++counts.disobeyed;
            }
        }
    }
}

TEST(GhostTeam, IsAskedOnceAtEachJunctionAndObeyed) {
    TeamCounts counts;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        RuleSet const rules = seed % 2 == 0 ? random_cast(seed) : test_rules("plain");
        play_team({single_mode(random_maze_with_all_tiles(seed)), rules, 21, seed}, counts);
    }
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        int const depth = 3 + static_cast<int>(seed);
        play_team({descent_mode(), descent_rules(), depth, seed}, counts);
    }
    EXPECT_GT(counts.junctions, 5000);
    EXPECT_EQ(counts.unasked, 0);
    EXPECT_EQ(counts.disobeyed, 0);
    EXPECT_LT(counts.asked, counts.junctions * 11 / 10);
}

TEST(GhostTeam, WithoutOrdersPlaysAsTheGhostsOwnMinds) {
    GameRun own{setup_for(lagoon_maze(), "quirky", 5)};
    GameRun asked = own;
    GhostTeamInput team;
    while (!own.is_over()) {
        while (auto const choice = team.choice_before_tick(asked.state(), asked.level()))
            team.obey(*choice, own.state().tick % 2 == 0 ? std::optional{opposite(choice->heading)}
                                                         : std::nullopt);
        own.advance({});
        asked.advance({.ghost_orders = team.orders()});
        ASSERT_EQ(asked.state(), own.state());
    }
}

TEST(GhostTeam, ItsGameIsSoughtLoggedAndEchoedWithItsOrdersAndSeeds) {
    Timeline game = ordered_game(setup_for(lagoon_maze(), "plain", 5), 6000);
    State const end = game.run().state();
    Echo const echo{game};
    GameLog const whole{game};
    game.seek(0);
    GameLog log{game};
    while (!game.at_end()) {
        log.note(game.run(), game.replay());
        State const& state = game.run().state();
        auto const seen = echo.submarines(state, state.tick - log.dive_at(state.tick).tick);
        if (!seen.empty()) {
            ASSERT_EQ(seen[0].position, state.life.player.position);
        }
    }
    EXPECT_EQ(game.run().state(), end);
    EXPECT_EQ(log, whole);
    game.seek(end.tick / 2);
    game.seek(end.tick);
    EXPECT_EQ(game.run().state(), end);

    game.seek(9);
    game.play({});
    EXPECT_FALSE(game.recording().has_orders_or_reseeds());
}

} // namespace
} // namespace ghostreef
