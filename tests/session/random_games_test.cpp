#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "key_masher.hpp"
#include "support/allocations.hpp"
#include "support/fixtures.hpp"
#include "support/invariants.hpp"
#include "support/random_cast.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <set>
#include <string>

namespace ghostreef {
namespace {

struct Tally {
    int deaths = 0;
    int ghosts = 0;
    int levels = 0;
    int gates = 0;
    int sonars = 0;
    int whirlpools = 0;
    int returned_power_dots = 0;
    int drownings = 0;
    int flashes = 0;
};

/// The pilot, who gets round the maze, and the masher, who finds the odd cases, play by turns.
/// Spells of invincibility let the game go deep, and a game that ends starts again.
void play_checked(GameSetup setup, Ticks ticks, Tally& tally) {
    auto const pilot = make_pilot(PilotName::random, setup.seed);
    KeyMasher masher{setup.seed};
    while (ticks > 0) {
        GameRun run{setup};
        InvariantChecker checker;
        for (; ticks > 0 && !run.is_over(); --ticks) {
            Input input = ticks % 600 < 300 ? masher.next_input()
                                            : pilot->next_input(run.state(), run.level());
            input.invincible = ticks % 2000 >= 300;
            input.lamp = ticks % 150 == 0;
            Events const events = run.advance(input);
            tally.flashes += int{events.any_acted()};
            tally.deaths += int{events.death};
            tally.ghosts += int{events.ghost};
            tally.levels += int{events.cleared};
            tally.gates += int{events.gates_opened};
            tally.sonars += int{events.sonar};
            tally.whirlpools += int{events.whirlpool};
            tally.returned_power_dots += int{events.power_dot_returned};
            tally.drownings += int{events.death && !events.caught_by};
            std::string const broken = checker.check(run.state(), run.level());
            if (!broken.empty()) FAIL() << broken;
        }
        ++setup.seed;
    }
}

RuleSet fastest_rules() {
    Rules rules = *test_rules("quirky").values;
    for (Difficulty& row : rules.levels) {
        row.player_speed = row.ghost_speed = row.tunnel_speed = max_speed;
        row.fright_player_speed = row.fright_ghost_speed = max_speed;
    }
    for (Character& ghost : rules.cast) ghost.from_level = 1;
    rules.ghosts.homing_speed = max_homing_speed;
    rules.house.speed = max_speed;
    rules.player.turn_reach = rules.player.second_turn_reach = max_map_side * tile_units;
    rules.player.turn_gain = tile_units;
    rules.player.gain_per_tick = max_gain_per_tick;
    rules.pauses = {1, 1, 1, 1};
    return {"fastest", {}, std::make_shared<Rules const>(rules)};
}

TEST(RandomGames, KeepTheInvariantsOnTheLagoon) {
    Tally tally;
    for (char const* const rules : {"plain", "quirky"}) {
        SCOPED_TRACE(rules);
        play_checked(setup_for(lagoon_maze(), rules, 5), 30'000, tally);
    }
    EXPECT_GT(tally.deaths, 0);
    EXPECT_GT(tally.ghosts, 0);
}

TEST(RandomGames, KeepTheInvariantsOnRandomMazes) {
    std::array const rule_sets{test_rules("plain"), test_rules("quirky"), fastest_rules()};
    Tally tally;
    for (int seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        play_checked({single_mode(random_maze(seed)), rule_sets[seed % 3], 1 + seed % 7,
                      static_cast<std::uint64_t>(seed)},
                     4000, tally);
    }
    EXPECT_GT(tally.deaths, 50);
    EXPECT_GT(tally.ghosts, 50);
    EXPECT_GT(tally.levels, 10);
}

TEST(RandomGames, KeepTheInvariantsAmongAllTilesAndGoals) {
    std::array const rule_sets{test_rules("plain"), test_rules("quirky"), fastest_rules()};
    Tally tally;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        RuleSet const rules = seed % 7 == 0 ? random_cast(seed) : rule_sets[seed % 3];
        play_checked({single_mode(random_maze_with_all_tiles(seed)), rules, 5, seed}, 4000, tally);
    }
    for (int const count : {tally.deaths, tally.ghosts, tally.levels, tally.gates, tally.sonars,
                            tally.whirlpools, tally.returned_power_dots}) {
        EXPECT_GT(count, 10);
    }
    EXPECT_GT(tally.drownings, 0);
}

TEST(RandomGames, KeepTheInvariantsWithALampAndShafts) {
    std::array const rule_sets{test_rules("plain"), test_rules("quirky"), fastest_rules()};
    Tally tally;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        Map map = random_maze_with_all_tiles(seed).map;
        map.lamp = "flash";
        map.goal = {Goal::Kind::exit, static_cast<int>(seed)};
        map.cells[map.cells.find_all(Cell::dot).back()] = Cell::exit;
        CheckedMap checked = check_map(map);
        ASSERT_TRUE(checked.ok());
        play_checked({single_mode(std::move(checked.maze)), rule_sets[seed % 3], 5, seed}, 4000,
                     tally);
    }
    for (int const count : {tally.deaths, tally.ghosts, tally.levels, tally.flashes})
        EXPECT_GT(count, 10);
}

TEST(RandomGames, KeepTheInvariantsWithAnyCast) {
    Tally tally;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        play_checked({single_mode(random_maze(seed)), random_cast(seed), 1, seed}, 3000, tally);
    }
    EXPECT_GT(tally.deaths, 50);
    EXPECT_GT(tally.ghosts, 50);
}

TEST(RandomGames, KeepTheInvariantsOnTheSmallestMazes) {
    std::array const rule_sets{test_rules("plain"), fastest_rules()};
    for (char const* const map :
         {"#####\n#PoG#\n#####", "###\nPoG\n###", "#P#\n#o#\n#G#", "P.\noG", ".\nP\no\nG",
          "##\nP.\n-#\n #\n##", "#@P.G@#", "#####\n>P.G>\n#####"}) {
        SCOPED_TRACE(map);
        Tally tally;
        for (RuleSet const& rules : rule_sets) {
            play_checked({single_mode(maze_from(map)), rules, 5, 1}, 2000, tally);
        }
        EXPECT_GT(tally.levels, 0);
    }
}

TEST(RandomGames, TheRandomMazesCoverEveryKindOfHouseAndEdge) {
    std::set<std::string> kinds;
    for (int seed = 1; seed <= 60; ++seed) {
        Maze const maze = random_maze(seed);
        kinds.emplace(maze.house ? name_of(maze.house->inward) : "no house");
        for (Tile const tile : maze.walkable) {
            if (tile.x == 0) kinds.emplace("sideways wrap");
            if (tile.y == 0) kinds.emplace("vertical wrap");
            if (maze.exits(tile).size() == 1) kinds.emplace("dead end");
            if (maze.map.cells[tile] == Cell::tunnel) kinds.emplace("tunnel");
        }
    }
    EXPECT_EQ(kinds, (std::set<std::string>{"up", "left", "down", "right", "no house", "dead end",
                                            "sideways wrap", "vertical wrap", "tunnel"}));
}

void expect_no_allocation_in_play(Maze const& maze) {
    std::int64_t const before_setup = allocations_so_far();
    GameRun run{setup_for(maze, "plain", 5)};
    auto const pilot = make_pilot(PilotName::random, 1);
    std::int64_t const before_play = allocations_so_far();
    ASSERT_GT(before_play, before_setup) << "the counter does not count";
    while (!run.is_over()) {
        Input input = pilot->next_input(run.state(), run.level());
        input.invincible = run.state().level == 5;
        input.lamp = true;
        run.advance(input);
    }
    EXPECT_EQ(allocations_so_far(), before_play);
}

TEST(RandomGames, ATickNeverAllocates) {
    expect_no_allocation_in_play(lagoon_maze());
    for (char const* const map : {"sluices.txt", "lantern.txt"})
        expect_no_allocation_in_play(
            maze_from(contents_of(checkout().shipped / "tests" / "fixtures" / map)));
}

} // namespace
} // namespace ghostreef
