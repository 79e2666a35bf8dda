#include "ghostreef/session/junction_assist.hpp"

#include "support/fixtures.hpp"
#include "support/random_maze.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using enum Direction;
using testing::ElementsAre;

class AssistedGame {
public:
    explicit AssistedGame(GameSetup setup) : run(std::move(setup)) {}
    explicit AssistedGame(std::string const& map)
        : run(setup_for(maze_from("ghosts: none\n" + map))) {}

    void play(Input const& first, Input const& second = {}) {
        run.advance(assist.steer(run, 0, first), assist.steer(run, 1, second));
    }

    /// Plays until the seat is asked, and returns what it is asked.
    Junction next_stop(Input const& input = {}, int seat = 0) {
        for (int tick = 0; tick < 2000; ++tick) {
            if (std::optional<Junction> const junction = assist.awaits(run, seat, input))
                return *junction;
            play(input, input);
        }
        throw std::runtime_error{"it never waits"};
    }

    Junction after(Direction way) {
        play({.presses = {way}});
        return next_stop();
    }

    GameRun run;
    JunctionAssist assist;
};

std::vector<Direction> ways_of(Junction junction) {
    std::vector<Direction> ways;
    for (Direction const way : all_directions) {
        if (junction.ways.contains(way)) ways.push_back(way);
    }
    return ways;
}

std::string const comb = "#########\n"
                         "#.....P.#\n"
                         "#.#.#####\n"
                         "#.#.....#\n"
                         "#########\n";

TEST(TheJunctionAssist, WaitsAtTheStartAJunctionACornerAndADeadEnd) {
    AssistedGame game{comb};
    EXPECT_THAT(ways_of(game.next_stop()), ElementsAre(left, right));
    Junction const junction = game.after(left);
    EXPECT_EQ(junction.tile, (Tile{3, 1}));
    EXPECT_THAT(ways_of(junction), ElementsAre(left, down, right));
    EXPECT_THAT(ways_of(game.after(left)), ElementsAre(down, right));
    Junction const dead_end = game.after(down);
    EXPECT_EQ(dead_end.tile, (Tile{1, 3}));
    EXPECT_THAT(ways_of(dead_end), ElementsAre(up));
}

TEST(TheJunctionAssist, OffersTheWayUpACurrentToAKeel) {
    std::string const loop = "########\n"
                             "#....P.#\n"
                             "#.#^##.#\n"
                             "#......#\n"
                             "########\n";
    for (bool const has_keel : {false, true}) {
        AssistedGame game{(has_keel ? "fittings: keel\n" : "") + loop};
        game.next_stop();
        EXPECT_EQ(game.after(left).tile, (Tile{has_keel ? 3 : 1, 1}));
    }
}

TEST(TheJunctionAssist, TakesNeitherAHeldKeyNorOneIntoAWallForAnAnswer) {
    AssistedGame game{comb};
    game.next_stop();
    game.play({.held = {left}, .presses = {left}});
    EXPECT_EQ(game.next_stop({.held = {down, left}}).tile, (Tile{3, 1}));
    EXPECT_TRUE(game.assist.awaits(game.run, 0, {.presses = {up}}).has_value());
    EXPECT_FALSE(game.assist.awaits(game.run, 0, {.presses = {down, up}}).has_value());
}

TEST(TheJunctionAssist, DoesNotWaitForATurnThatWasPressedEarly) {
    AssistedGame game{comb};
    game.next_stop();
    game.play({.presses = {left}});
    for (int tick = 0; tick < 10; ++tick) game.play({});
    EXPECT_EQ(game.after(down).tile, (Tile{3, 3}));
}

TEST(TheJunctionAssist, TakesAPressFromBeforeTheDive) {
    AssistedGame game{comb};
    EXPECT_EQ(game.after(right).tile, (Tile{7, 1}));
}

TEST(TheJunctionAssist, OffersNoWayAgainstACurrentOrThroughAShutGate) {
    AssistedGame game{"#######\n#..<<P#\n#.|##.#\n#K....#\n#######\n"};
    game.next_stop();
    Junction const corner = game.after(left);
    EXPECT_EQ(corner.tile, (Tile{1, 1}));
    game.play({.presses = {right}});
    Junction const at_current = game.next_stop();
    EXPECT_EQ(at_current.tile, (Tile{2, 1}));
    EXPECT_THAT(ways_of(at_current), ElementsAre(left));
}

TEST(TheJunctionAssist, AsksOnTheFarSideOfAWhirlpool) {
    AssistedGame game{"#######\n#@.P..#\n#####.#\n#..@..#\n###.###\n#######\n"};
    game.next_stop();
    Junction const twin = game.after(left);
    EXPECT_EQ(twin.tile, (Tile{3, 3}));
    EXPECT_EQ(game.run.state().life.player.tile(), twin.tile);
    EXPECT_THAT(ways_of(twin), ElementsAre(left, down, right));
    EXPECT_EQ(game.after(down).tile, (Tile{3, 4}));
}

TEST(TheJunctionAssist, AsksAHunterOnlyWhereTheGhostHasAChoice) {
    AssistedGame game{seated(setup_for(lagoon_maze()), Seating::hunt)};
    Random random{3};
    for (int stop = 0; stop < 30; ++stop) {
        Junction const junction = game.next_stop({.invincible = true}, 1);
        Life const& life = game.run.state().life;
        Ghost const& ghost = life.ghost_slots[life.ghost_control.slot.value_or(0)];
        EXPECT_GE(junction.ways.size(), 2);
        EXPECT_FALSE(junction.ways.contains(opposite(ghost.heading)));
        EXPECT_FALSE(game.assist.awaits(game.run, 1, {.swap = true}).has_value());
        Direction const way = junction.ways[random.below(junction.ways.size())];
        game.play({.invincible = true}, {.presses = {way}});
        EXPECT_EQ(ghost.heading, way);
    }
}

/// What must hold of a tick in which a submarine was not asked.
void expect_no_choice_was_missed(Player const& before, Player const& after, Maze const& maze) {
    if (before.stall > 0 || before.disabled > 0) return;
    EXPECT_EQ(after.heading, before.heading);
    Tile const tile = tile_of_choice(before, maze);
    if (after.position == before.position) {
        EXPECT_TRUE(maze.exits(tile).empty()) << "time ran while it stood";
    } else if (tile_of_choice(after, maze) != tile && !is_whirlpool(maze.map.cells[tile])) {
        EXPECT_EQ(maze.exits(tile).avoiding(opposite(before.heading)).size(), 1);
    }
}

/// Returns how often the submarines were asked.
int answer_at_random(GameSetup setup) {
    Random random{setup.seed};
    int const seats = seat_count(setup.seating());
    AssistedGame game{std::move(setup)};
    State const& state = game.run.state();
    int stops = 0;
    while (state.tick < 700 && state.phase <= Phase::dying && !testing::Test::HasFailure()) {
        State const before = state;
        bool const plays = plays_next_tick(before, game.run.level());
        std::array<Input, most_seats> inputs{};
        for (int seat = 0; seat < seats; ++seat) {
            if (std::optional<Junction> const junction = game.assist.awaits(game.run, seat, {}))
                inputs[seat].presses = {junction->ways[random.below(junction->ways.size())]};
        }
        game.play(inputs[0], inputs[1]);
        for (int seat = 0; plays && seat < seats; ++seat) {
            Player const& now = state.life.submarine(seat);
            if (inputs[seat].presses.empty()) {
                expect_no_choice_was_missed(before.life.submarine(seat), now,
                                            game.run.level().maze(before));
            } else {
                ++stops;
                EXPECT_EQ(now.heading, inputs[seat].presses.back());
            }
        }
    }
    return stops;
}

TEST(TheJunctionAssist, MissesNoChoiceOnRandomMazes) {
    int stops = 0;
    for (int seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        GameSetup const setup = setup_for(random_maze_with_all_tiles(seed),
                                          seed % 2 == 0 ? "plain" : "quirky", 1, seed);
        stops += answer_at_random(seated(setup, seed % 4 < 2 ? Seating::alone : Seating::crew));
    }
    EXPECT_GT(stops, 500);
}

} // namespace
} // namespace ghostreef
