#include "ghostreef/game/hash.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/run/run.hpp"
#include "key_masher.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>

namespace ghostreef {
namespace {

// A new signature means that old recordings and scores no longer fit the rules. Pin one only for a
// change of behaviour that is meant.

/// Of a whole game, in which the player cannot die at first so that it goes deep.
std::string signature_of(GameSetup setup, Ticks invincible_for) {
    auto const pilot = make_pilot(PilotName::random, setup.seed);
    KeyMasher masher{setup.seed};
    GameRun run{std::move(setup)};
    Hasher hasher;
    while (!run.is_over()) {
        std::int64_t const tick = run.state().tick;
        Input input =
            tick % 900 < 300 ? masher.next_input() : pilot->next_input(run.state(), run.level());
        input.invincible = tick < invincible_for;
        run.advance(input);
        if (tick % 100 == 0) hasher.add(hash_of(run.state()));
    }
    hasher.add(hash_of(run.state()));
    return hasher.hex();
}

constexpr std::string_view houseless_map = R"(ghosts: blinky pinky inky clyde greendy friendy
####.######
#o...#..G.#
#.##.#.##.#
=....P....=
#.#...#.###
#G#...#..o#
####.######
)";

TEST(GoldenGames, Six) {
    EXPECT_EQ(signature_of(setup_for(classic_maze(), "six", 1, 1), 0), "1cef3ad75a4f8dd9");
    EXPECT_EQ(signature_of(setup_for(classic_maze(), "six", 5, 2), 30'000), "a08f5d65ea845b1d");
    EXPECT_EQ(signature_of(setup_for(maze_from(houseless_map), "six", 1, 3), 10'000),
              "3234c4f6f0a739e0");
}

TEST(GoldenGames, Classic) {
    EXPECT_EQ(signature_of(setup_for(classic_maze(), "classic", 1, 1), 30'000), "7156b994ed054a16");
    EXPECT_EQ(signature_of(setup_for(classic_maze(), "classic", 21, 2), 3000), "7a05f868675781d4");
    EXPECT_EQ(signature_of(setup_for(maze_from(houseless_map), "classic", 1, 3), 10'000),
              "c3edd1c32a314b0e");
}

} // namespace
} // namespace ghostreef
