#include "ghostreef/pilot/search/search_pilot.hpp"

#include "flight.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "support/one_way.hpp"
#include "support/random_cast.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

/// All six ghosts at full speed. The squid does not wait, and the player starts beside a power dot,
/// so every use of the game's generator comes within seconds.
Flight six_ghosts_and_all_chance() {
    GameSetup setup = setup_for(lagoon_maze(), "plain", 6);
    auto rules = std::make_shared<Rules>(*setup.rules.values);
    rules->cast[old::squid].releases.front().dots_left = rules->reference_dots;
    // Or the pilot would keep the power dot for the frenzy.
    for (Difficulty& row : rules->levels) row.frenzy.back().speed = row.player_speed - 1;
    setup.rules.values = rules;
    Flight flight{setup};
    flight.player().position = centre_of(Tile{5, 14});
    flight.player().heading = Direction::down;
    return flight;
}

/// The near dots lie in a dead end, and the shark is close enough behind to shut it.
Flight baited_dead_end() {
    Flight flight{"####################\n"
                  "#.           #######\n"
                  "# ########## #######\n"
                  "#    G     P ......#\n"
                  "####################"};
    flight.player().heading = Direction::right;
    flight.ghost().heading = Direction::right;
    flight.ghost().mode = GhostMode::chase;
    flight.state.life.wave = 1;
    return flight;
}

/// So many dots that their votes make each imagined move costly.
Maze room_full_of_dots() {
    constexpr int side = 48;
    std::string const wall = std::string(side + 2, '#') + '\n';
    std::string text = "ghosts: shark eel crab shrimp squid puffer\n\n" + wall;
    for (int y = 0; y < side; ++y) {
        std::string row(side, '.');
        if (y == 0) row[0] = 'P';
        if (y == 12) row.replace(0, 6, 6, 'G');
        text += '#' + row + "#\n";
    }
    return maze_from(text + wall);
}

TEST(SearchPilot, SurvivesATrapThatVotesAloneWalkInto) {
    Flight by_votes = baited_dead_end();
    by_votes.fly(*make_pilot(PilotName::votes, 1), 5 * ticks_per_second);
    EXPECT_EQ(by_votes.state.phase, Phase::dying);

    Flight by_search = baited_dead_end();
    by_search.fly(*make_pilot(PilotName::search, 1), 5 * ticks_per_second);
    EXPECT_NE(by_search.state.phase, Phase::dying);
    EXPECT_GT(by_search.state.score, 0);
}

TEST(SearchPilot, ChoosesTheSameWhateverTheGamesGeneratorHolds) {
    Flight flight = six_ghosts_and_all_chance();
    SearchPilot pilot{1};
    SearchPilot misled{1};
    bool saw_fright = false;
    bool saw_new_bait = false;
    while (flight.state.tick < 15 * ticks_per_second) {
        State forged = flight.state;
        forged.random.next();
        Input const input = pilot.next_input(flight.state, flight.level);
        ASSERT_EQ(misled.next_input(forged, flight.level), input);
        ASSERT_EQ(misled.thoughts(), pilot.thoughts());
        step(flight.state, flight.level, input);
        saw_fright = saw_fright || flight.state.life.fright > 0;
        saw_new_bait = saw_new_bait || flight.state.life.ghosts()[old::squid].bait != 0;
    }
    EXPECT_TRUE(saw_fright);
    EXPECT_TRUE(saw_new_bait);
}

TEST(SearchPilot, RepeatsItsGameForASeed) {
    auto const flown = [] {
        Flight flight = six_ghosts_and_all_chance();
        flight.fly(*make_pilot(PilotName::search, 7), 5 * ticks_per_second);
        return flight.state;
    };
    State const first = flown();
    EXPECT_GT(first.score, 0);
    EXPECT_EQ(flown(), first);
}

TEST(SearchPilot, SpreadsALongSearchOverTicksWithinItsCap) {
    Flight flight{setup_for(room_full_of_dots())};
    SearchPilot pilot{1};
    int busy_ticks = 0;
    for (int tick = 0; tick < 40; ++tick) {
        flight.fly(pilot, 1);
        ASSERT_LE(pilot.steps_used(), SearchPilot::steps_per_tick);
        if (pilot.steps_used() > SearchPilot::steps_per_tick * 9 / 10) ++busy_ticks;
    }
    EXPECT_GT(busy_ticks, 5);
    EXPECT_GT(flight.state.score, 0);
}

TEST(SearchPilot, UsesUnderAThirdOfItsCapOnAverage) {
    constexpr Ticks ticks = 10 * ticks_per_second;
    Flight flight = six_ghosts_and_all_chance();
    SearchPilot pilot{1};
    int steps = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        flight.fly(pilot, 1);
        steps += pilot.steps_used();
    }
    EXPECT_EQ(flight.state.tick, ticks);
    EXPECT_LT(steps / ticks, SearchPilot::steps_per_tick / 3);
}

TEST(SearchPilot, ShowsALineOfNeighbouringTilesFromPlayer) {
    Flight flight = six_ghosts_and_all_chance();
    Maze const& maze = flight.level.maze();
    SearchPilot pilot{1};
    EXPECT_EQ(pilot.thoughts(), PilotThoughts{});
    while (flight.state.tick < 3 * ticks_per_second) {
        Tile const start = flight.player().tile();
        step(flight.state, flight.level, pilot.next_input(flight.state, flight.level));
        std::vector<Tile> const line = pilot.thoughts().line;
        ASSERT_GT(line.size(), 20U);
        ASSERT_EQ(line.front(), start);
        auto const apart = [&](Tile a, Tile b) {
            return std::ranges::none_of(all_directions, [&](Direction way) {
                return maze.exits(a).contains(way) && maze.neighbour(a, way) == b;
            });
        };
        ASSERT_EQ(std::ranges::adjacent_find(line, apart), line.end());
    }
}

TEST(SearchPilot, DropsItsPlanAfterARewind) {
    Flight flight = baited_dead_end();
    State const before_the_trap = flight.state;
    flight.ghost().mode = GhostMode::eaten;
    flight.ghost().position = centre_of(Tile{1, 1});
    SearchPilot pilot{1};
    flight.fly(pilot, 3);

    flight.state = before_the_trap;
    SearchPilot fresh{1};
    EXPECT_EQ(pilot.next_input(flight.state, flight.level),
              fresh.next_input(flight.state, flight.level));
    EXPECT_EQ(pilot.thoughts(), fresh.thoughts());
}

TEST(SearchPilot, TakesOverMidTileAndCancelsADeadlyQueuedTurn) {
    Flight flight{"##########\n"
                  "#.     P #\n"
                  "##### ####\n"
                  "##### ####\n"
                  "#####G####\n"
                  "##########"};
    SearchPilot pilot{1};
    pilot.next_input(flight.state, flight.level);
    step(flight.state, flight.level, {.presses = {Direction::down}});
    ASSERT_TRUE(flight.player().turn);
    ASSERT_FALSE(flight.player().at_centre());

    flight.fly(pilot, 2 * ticks_per_second);
    EXPECT_EQ(flight.state.phase, Phase::cleared);
}

TEST(SearchPilot, IsHandedFromMazeToMazeInMidSearch) {
    SearchPilot pilot{1};
    for (int seed = 1; seed <= 16; ++seed) {
        Flight flight{setup_for(random_maze(seed), seed % 2 == 0 ? "plain" : "quirky", seed)};
        flight.fly(pilot, ticks_per_second + seed);
        for (Tile const tile : pilot.thoughts().line) {
            ASSERT_TRUE(flight.level.maze().is_walkable(tile)) << "seed " << seed;
        }
    }
}

TEST(SearchPilot, OutlastsTheVotersAmongAnyCast) {
    std::array<std::int64_t, 2> ticks_alive{};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        for (int const pilot : {0, 1}) {
            Flight flight{{single_mode(lagoon_maze()), random_cast(seed), 1, seed}};
            flight.fly(*make_pilot(pilot == 0 ? PilotName::votes : PilotName::search, seed), 900);
            ticks_alive[pilot] += flight.state.tick;
        }
    }
    EXPECT_GT(ticks_alive[1], ticks_alive[0]);
}

TEST(SearchPilot, AndTheVotersCopeWithTilesThatAreOutOfReach) {
    Maze const maze = without_steps(maze_from("#.P  ...#"), {{{4, 0}, Direction::left}});
    for (PilotName const name : {PilotName::votes, PilotName::search}) {
        GameSetup const setup = setup_for(maze);
        Flight flight{setup};
        flight.level = {std::make_shared<Board const>(maze), setup.rules.values, 1};
        flight.player().position = centre_of(Tile{4, 0});
        auto const pilot = make_pilot(name, 1);
        flight.fly(*pilot, 2 * ticks_per_second);
        EXPECT_EQ(flight.state.dots_left, 1);
        EXPECT_FALSE(pilot->thoughts().line.empty());
    }
}

TEST(SearchPilot, PlaysAtTheSlowestAndFastestSpeedsThatRulesAllow) {
    for (Units const speed : {1, max_speed}) {
        GameSetup setup = setup_for(maze_from("#####\n#P .#\n### #\n###.#\n#####"), "quirky");
        auto rules = std::make_shared<Rules>(*setup.rules.values);
        rules->levels.front().player_speed = speed;
        rules->levels.front().fright_player_speed = speed;
        setup.rules.values = rules;
        Flight flight{setup};
        flight.fly(*make_pilot(PilotName::search, 1), 8 * tile_units / speed);
        EXPECT_EQ(flight.state.phase, Phase::cleared) << "speed " << speed;
    }
}

TEST(SearchPilot, StillGivesAMoveWhenAllAreDeadly) {
    Flight flight{"########\n#PG   .#\n########"};
    flight.ghost().position.x -= half_tile;
    flight.fly(*make_pilot(PilotName::search, 1), ticks_per_second);
    EXPECT_EQ(flight.state.phase, Phase::dying);
}

} // namespace
} // namespace ghostreef
