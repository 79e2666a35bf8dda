#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>

namespace ghostreef {
namespace {

GameSetup lantern(std::uint64_t seed) {
    static GameSetup const setup{
        single_mode(maze_from(contents_of(checkout().shipped / "tests/fixtures/lantern.txt"))),
        load_rules("six", checkout()), 5};
    GameSetup seeded = setup;
    seeded.seed = seed;
    return seeded;
}

bool is_diving(GameRun const& run) {
    return !run.is_over() && run.state().phase != Phase::cleared && run.state().tick < 20'000;
}

TEST(ExitGoal, TheSearchPilotLeavesWithinAMinute) {
    for (std::uint64_t const seed : {1, 2, 3}) {
        GameRun run{lantern(seed)};
        std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, seed);
        while (is_diving(run)) run.advance(pilot->next_input(run.state(), run.level()));
        EXPECT_EQ(run.state().phase, Phase::cleared);
        EXPECT_LT(run.state().tick, 60 * ticks_per_second);
    }
}

TEST(ExitGoal, APilotDaresInTheEndIfTheShaftIsNeverSafe) {
    RuleSet guarding = load_rules("six", checkout());
    Rules rules = *guarding.values;
    for (Character& ghost : rules.cast) {
        ghost.corner = Corner::top_left;
        ghost.chase = ghost.scatter;
    }
    guarding.values = std::make_shared<Rules const>(rules);
    GameRun run{
        {single_mode(maze_from("goal: exit\nghosts: shark shark shark shark\n"
                               "##########\n#EG#######\n#GG#######\n##G#######\n## #######\n"
                               "##       #\n## ##### #\n##      P#\n##########\n")),
         guarding, 1, 1}};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::keen, 1);
    while (run.state().phase <= Phase::play && run.state().tick < 12'000)
        run.advance(pilot->next_input(run.state(), run.level()));
    EXPECT_GT(run.state().tick, 10'000);
    EXPECT_GT(run.state().phase, Phase::play);
}

/// Whether a deadly ghost is within so many tiles, in line with the submarine or just round a
/// corner.
bool sees_danger(GameRun const& run, int tiles) {
    return std::ranges::any_of(run.state().life.ghosts(), [&](Ghost const& ghost) {
        Position const gap =
            gap_between(ghost.position, run.state().life.player.position, run.level().maze());
        Units const distance = std::abs(gap.x) + std::abs(gap.y);
        bool const is_in_line = std::min(std::abs(gap.x), std::abs(gap.y)) < half_tile;
        return ghost.is_deadly() && ghost.house_state == HouseState::roaming &&
               distance < tiles * tile_units && (is_in_line || distance < 2 * tile_units);
    });
}

struct LampTally {
    int hulls_lost = 0;
    std::int64_t points = 0;
};

/// `votes` steers, with a fumble every five seconds, and flashes a quarter of a second after it
/// sees danger within `tiles`.
LampTally play_with_a_lamp(int tiles) {
    LampTally tally;
    for (std::uint64_t seed = 1001; seed <= 1100; ++seed) {
        GameRun run{lantern(seed)};
        std::unique_ptr<Pilot> const votes = make_pilot(PilotName::votes, seed);
        std::unique_ptr<Pilot> const fumbler = make_pilot(PilotName::random, seed);
        std::deque<bool> seen(ticks_per_second / 4);
        for (Ticks since_flash = 0; is_diving(run); seen.pop_front()) {
            std::int64_t const tick = run.state().tick;
            Input const steered = votes->next_input(run.state(), run.level());
            Input const fumbled = fumbler->next_input(run.state(), run.level());
            Input input = tick < 200 || tick % 300 < 12 ? fumbled : steered;
            seen.push_back(sees_danger(run, tiles));
            input.lamp = seen.front() && since_flash > 20;
            Events const events = run.advance(input);
            since_flash = events.any_acted() ? 0 : since_flash + 1;
            tally.hulls_lost += int{events.death};
        }
        tally.points += run.state().score;
    }
    return tally;
}

TEST(Lamp, HoldingItEarnsMoreAndSpendingItLosesFewerHulls) {
    LampTally const held = play_with_a_lamp(0);
    LampTally const spent = play_with_a_lamp(6);
    EXPECT_LT(5 * spent.hulls_lost, 4 * held.hulls_lost);
    EXPECT_LT(10 * spent.points, 9 * held.points);
}

} // namespace
} // namespace ghostreef
