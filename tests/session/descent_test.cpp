#include "ghostreef/session/modes/descent_mode.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>

namespace ghostreef {
namespace {

GameSetup descent(std::uint64_t seed, int level = 1, std::string submarine = {}) {
    static RuleSet const rules = descent_rules();
    return {descent_mode(std::move(submarine)), rules, level, seed};
}

DescentRules const& plan() {
    static DescentRules const rules = descent(1).rules.values->descent.value_or(DescentRules{});
    return rules;
}

void wait_for_play(GameRun& run) {
    while (run.state().phase != Phase::play && !run.is_over()) run.advance({});
}

/// As if it had taken the pearls, for a haul of 1,001, and had steered into that shaft.
void leave_by(GameRun& run, Tile shaft) {
    wait_for_play(run);
    State state = run.state();
    state.score = 1001;
    state.goal_progress = goal_target(run.level().maze());
    state.life.player.position = centre_of(shaft);
    state.life.player.heading = shaft.y == 0 ? Direction::up : Direction::down;
    state.life.lamp.charge = Lamp::most_charge;
    run.restore(state);
    ASSERT_TRUE(run.advance({}).cleared);
}

bool is_fitted(Level const& level, std::string const& id) {
    return std::ranges::count(level.gear().fittings(), id, &Fitting::id) > 0;
}

TEST(Descent, EveryReefIsSoundAndHasItsTilesAndTwoShaftsFarApart) {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        GameSetup const setup = descent(seed);
        for (int number = 1; number < plan().lair_level(); ++number) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", depth " << number);
            Level const level = setup.mode->level(setup, number, static_cast<Route>(seed * 89));
            Maze const& maze = level.maze();
            // The checker has then seen that all can be reached, and nothing is a trap.
            EXPECT_THAT(check_map(maze.map, level.rules().ghost_ids()).problems,
                        testing::IsEmpty());
            ASSERT_EQ(maze.shafts.size(), number % 2 == 0 ? 3U : 2U);
            EXPECT_GE(maze.shafts.back().x - maze.shafts[maze.shafts.size() - 2].x, 9);
            ReefTiles const wanted = plan().reefs[number - 1].tiles;
            EXPECT_EQ(maze.keys > 0, wanted.vaults > 0);
            EXPECT_EQ(maze.whirlpools.empty(), wanted.whirlpools == 0);
            EXPECT_TRUE(maze.has_currents || wanted.currents == 0);
        }
    }
}

TEST(Descent, EachShaftBringsWhatItOffers) {
    std::set<Reward> rewards;
    std::set<std::string> hazards;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        GameRun run{descent(seed)};
        for (int number = 1; number < plan().lair_level(); ++number) {
            Level const above = run.level();
            Tile const shaft = *(above.maze().shafts.end() - 1 - (seed + number / 3) % 2);
            ShaftOffer const offer = *above.offer_at(shaft);
            EXPECT_FALSE(offer.kind == Reward::passive && is_fitted(above, offer.reward->id));
            int const lives = run.state().lives;
            leave_by(run, shaft);
            wait_for_play(run);

            Level const& below = run.level();
            rewards.insert(offer.kind);
            EXPECT_EQ(below.arrival().reward, offer.reward);
            EXPECT_EQ(run.state().lives, lives + int{offer.kind == Reward::hull});
            EXPECT_EQ(is_fitted(below, offer.reward->id), offer.kind != Reward::hull);
            EXPECT_EQ(is_fitted(below, plan().riches), offer.kind == Reward::riches);
            EXPECT_EQ(run.state().life.lamp.step(), Lamp::steps - 1);
            for (Fitting const* kept : above.gear().fittings().subspan(1))
                EXPECT_TRUE(is_fitted(below, kept->id) || kept->id == plan().riches);

            ASSERT_EQ(offer.hazard == nullptr, below.number() == plan().lair_level());
            if (offer.hazard == nullptr) continue;
            hazards.insert(offer.hazard->id);
            Map const plain = run.setup().maze(below.number()).map;
            Map const& map = below.maze().map;
            EXPECT_EQ(map.air, offer.hazard->air);
            EXPECT_EQ(map.light, offer.hazard->light > 0 ? offer.hazard->light : plain.light);
            EXPECT_EQ(map.ghosts != plain.ghosts, offer.hazard->twins > 0);
            EXPECT_EQ(map.cells != plain.cells, offer.hazard->currents > 0);
        }
    }
    EXPECT_EQ(rewards.size(), 4U);
    EXPECT_EQ(hazards.size(), 4U);
}

TEST(Descent, SurfacingBanksTheHaulSinkingKeepsHalfAndAWinDoublesIt) {
    GameRun run{descent(3, 2)};
    leave_by(run, run.level().maze().shafts.front());
    EXPECT_EQ(ending_of(run), Ending::surfaced);
    EXPECT_EQ(run.final_score(), 1001);
    EXPECT_THAT(result_json(result_of(run, Ending::surfaced)),
                testing::HasSubstr(R"("end":"surfaced")"));

    run = GameRun{descent(3, 2)};
    leave_by(run, run.level().maze().shafts.back());
    EXPECT_EQ(ending_of(run), std::nullopt);
    EXPECT_EQ(run.final_score(), 500) << "to give up is to sink";
    while (!run.is_over()) run.advance({});
    EXPECT_EQ(ending_of(run), Ending::game_over);
    EXPECT_EQ(run.final_score(), run.state().score / 2);

    run = GameRun{descent(3, plan().lair_level())};
    State beaten = run.state();
    beaten.score = 1001;
    beaten.phase = Phase::cleared;
    run.restore(beaten);
    EXPECT_EQ(ending_of(run), Ending::won);
    EXPECT_EQ(run.final_score(), 2002);
}

TEST(Descent, AStateFromAnotherRouteBringsItsOwnReefBack) {
    GameRun left{descent(4)};
    GameRun right{descent(4)};
    leave_by(left, left.level().maze().shafts.front());
    leave_by(right, right.level().maze().shafts.back());
    wait_for_play(left);
    wait_for_play(right);
    ASSERT_NE(left.level().maze().map, right.level().maze().map);
    left.restore(right.state());
    EXPECT_EQ(left.level().maze().map, right.level().maze().map);
}

TEST(Descent, EachSubmarineHasItsOwnStartAndIsNotOfferedWhatItHas) {
    ASSERT_EQ(plan().submarines.size(), 4U);
    for (Submarine const& submarine : plan().submarines) {
        GameSetup const setup = descent(7, 1, submarine.id);
        GameRun const run{setup};
        EXPECT_EQ(run.state().lives, submarine.lives);
        EXPECT_EQ(run.level().gear().tool()->id, submarine.tool);
        EXPECT_EQ(run.level().maze().map.light, submarine.light);
        for (int number = 1; number < plan().lair_level(); ++number) {
            Level const level = setup.mode->level(setup, number, 0);
            for (Tile const shaft : level.maze().shafts)
                EXPECT_FALSE(is_fitted(run.level(), level.offer_at(shaft)->reward->id));
        }
    }
}

TEST(Descent, RefusesAnUnknownSubmarineADepthPastTheLairAndOtherRules) {
    GameSetup plain = descent(1);
    plain.rules = test_rules("plain");
    for (GameSetup const& setup : {descent(1, 1, "kraken"), descent(1, 12), plain})
        EXPECT_THROW(setup.mode->check(setup), UserError);
}

TEST(Descent, TheDailyOneHasTheDatesSeedAndTheSubmarinesTakeTurns) {
    std::set<std::string> submarines;
    for (int day = 27; day <= 30; ++day) {
        GameSetup const setup = daily_descent({2027, 1, day}, descent(1).rules);
        EXPECT_EQ(setup.seed, 20'270'100U + day);
        submarines.insert(setup.mode->submarine(*setup.rules.values)->id);
    }
    EXPECT_EQ(submarines.size(), 4U);
}

// To shut a submarine in, its head must come round a loop before its tail has left it.
TEST(Descent, NoLoopOfTheLairIsShortEnoughForTheLeviathanToClose) {
    GameSetup const setup = descent(1, plan().lair_level());
    Maze const maze = setup.maze(setup.level);
    Character const& leviathan = setup.rules.values->cast.back();
    ASSERT_EQ(leviathan.later_phases.size(), 2U);
    int shortest = max_walkable;
    for (Tile const start : maze.walkable) {
        ASSERT_GE(maze.exits(start).size(), 2);
        std::vector<std::pair<Tile, Direction>> heads{
            {maze.neighbour(start, maze.exits(start)[0]), maze.exits(start)[0]}};
        for (int steps = 1; steps < std::min(shortest, 30); ++steps) {
            std::vector<std::pair<Tile, Direction>> next;
            for (auto const& [tile, heading] : heads) {
                if (tile == start) shortest = steps;
                DirectionSet const onward = maze.onward_exits(tile, heading);
                for (int exit = 0; exit < onward.size(); ++exit)
                    next.emplace_back(maze.neighbour(tile, onward[exit]), onward[exit]);
            }
            heads = std::move(next);
        }
    }
    EXPECT_EQ(shortest, 24);
    for (GhostPhase const phase : leviathan.later_phases) {
        EXPECT_LE(phase.length + 4, shortest);
        Difficulty const& speeds = setup.rules.values->difficulty(setup.level);
        EXPECT_LE(speeds.ghost_speed * phase.speed_percent / 100, speeds.player_speed);
    }
}

} // namespace
} // namespace ghostreef
