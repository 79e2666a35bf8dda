#include "ghostreef/base/hasher.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "key_masher.hpp"
#include "support/fixtures.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <utility>

namespace ghostreef {
namespace {

// A new signature means that old recordings and scores no longer fit the rules. Pin one only for a
// change of behaviour that is meant.

/// Names each field that differs from the line for this game and tick in `golden_states.txt`.
void expect_golden_state(std::string const& game, State const& state) {
    static std::string const lines =
        contents_of(checkout().shipped / "tests" / "session" / "golden_states.txt");
    std::size_t const start = lines.find(fmt::format("\n{} {} ", game, state.tick));
    ASSERT_NE(start, std::string::npos) << game << " should be over by tick " << state.tick;
    std::istringstream values{lines.substr(start + 1 + game.size())};
    for_each_field(state, [&](std::string_view owner, std::string_view name, std::int64_t value) {
        std::int64_t golden = 0;
        values >> golden;
        EXPECT_EQ(value, golden) << game << ", tick " << state.tick << ": " << name << " of "
                                 << owner;
    });
}

/// Of a whole game, in which the player cannot die at first so that it goes deep.
std::string signature_of(GameSetup setup, Ticks invincible_for) {
    std::string const game = fmt::format("{}-{}", setup.rules.name, setup.seed);
    auto const pilot = make_pilot(PilotName::random, setup.seed);
    KeyMasher masher{setup.seed};
    GameRun run{std::move(setup)};
    Hasher hasher;
    for (std::int64_t next_look = 250; !run.is_over();) {
        std::int64_t const tick = run.state().tick;
        Input input =
            tick % 900 < 300 ? masher.next_input() : pilot->next_input(run.state(), run.level());
        input.invincible = tick < invincible_for;
        run.advance(input);
        if (tick % 100 == 0) hasher.add(hash_of(run.state()));
        // The first state that differs says the most.
        if (run.state().tick == next_look && !testing::Test::HasFailure()) {
            expect_golden_state(game, run.state());
            next_look *= 2;
        }
    }
    hasher.add(hash_of(run.state()));
    return hasher.hex();
}

constexpr std::string_view houseless_map = R"(ghosts: shark eel crab shrimp squid puffer
####.######
#o...#..G.#
#.##.#.##.#
=....P....=
#.#...#.###
#G#...#..o#
####.######
)";

TEST(GoldenGames, Plain) {
    EXPECT_EQ(signature_of(setup_for(lagoon_maze(), "plain", 1, 1), 0), "872cc7edda1ab1b3");
    EXPECT_EQ(signature_of(setup_for(lagoon_maze(), "plain", 5, 2), 30'000), "1529e591f23155b1");
    EXPECT_EQ(signature_of(setup_for(maze_from(houseless_map), "plain", 1, 3), 10'000),
              "ad05e3f6464fcf2f");
}

TEST(GoldenGames, Quirky) {
    EXPECT_EQ(signature_of(setup_for(lagoon_maze(), "quirky", 1, 1), 30'000), "fee650d3c3a5e986");
    EXPECT_EQ(signature_of(setup_for(lagoon_maze(), "quirky", 21, 2), 3000), "f801535e7407c781");
    EXPECT_EQ(signature_of(setup_for(maze_from(houseless_map), "quirky", 1, 3), 10'000),
              "b4c09da46b6825fc");
}

TEST(GoldenGames, AllTiles) {
    Map map = maze_from(contents_of(checkout().shipped / "tests" / "fixtures" / "sluices.txt")).map;
    auto const signature_with = [&map](Goal goal, char const* rules, std::uint64_t seed) {
        map.goal = goal;
        return signature_of(setup_for(check_map(map).maze, rules, 5, seed), 10'000);
    };
    EXPECT_EQ(signature_with({Goal::Kind::ghosts, 5}, "plain", 4), "f2d09348a8d1a9da");
    EXPECT_EQ(signature_with({Goal::Kind::survive, 30}, "quirky", 5), "7b94433700c96839");
    EXPECT_EQ(signature_with({}, "plain", 6), "f82afc336a8ab984");
}

} // namespace
} // namespace ghostreef
