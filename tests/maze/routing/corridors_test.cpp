#include "ghostreef/maze/routing/corridors.hpp"
#include "ghostreef/maze/routing/distances.hpp"
#include "support/fixtures.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

struct TracedMaze {
    explicit TracedMaze(Maze traced) : maze(std::move(traced)) {}

    Maze maze;
    RouteTable routes{maze.graph};
    Corridors corridors{maze, routes};
};

TEST(Corridors, RunRoundBendsToAForkOrADeadEnd) {
    TracedMaze const traced{maze_from("ghosts: none\n"
                                      "#######\n"
                                      "#P....#\n"
                                      "###.#.#\n"
                                      "#######\n")};
    Corridors const& corridors = traced.corridors;
    Leg const to_fork = corridors.ahead({2, 1}, Direction::right);
    EXPECT_EQ(corridors.tile_of(to_fork.junction), (Tile{3, 1}));
    EXPECT_EQ(to_fork.steps, 1);

    Leg const to_end = corridors.beyond({3, 1}, Direction::right);
    EXPECT_EQ(corridors.tile_of(to_end.junction), (Tile{5, 2}));
    EXPECT_EQ(to_end.steps, 3);
    EXPECT_EQ(to_end.arrival, Direction::down);
}

TEST(Corridors, GiveARingOneJunction) {
    TracedMaze const traced{maze_from("ghosts: none\n#####\n#.P.#\n#.#.#\n#...#\n#####\n")};
    for (Direction const exit : {Direction::right, Direction::down}) {
        Leg const round = traced.corridors.beyond({1, 1}, exit);
        EXPECT_EQ(traced.corridors.tile_of(round.junction), (Tile{1, 1}));
        EXPECT_EQ(round.steps, 8);
    }
}

/// With the table, and with none by routes that are filled as in a browser.
void expect_steps_of_a_search(Maze const& maze) {
    RouteTable const routes{maze.graph, 0};
    Corridors const tabled{maze, routes, max_walkable};
    Corridors const walked{maze, routes, 0};
    int const most = 2 * maze.walkable_count();
    for (int place = 0; place < 4 * maze.walkable_count(); place += 3) {
        Direction const heading = all_directions[place % 4];
        if (maze.graph.previous(place / 4, heading) == Graph::nowhere) continue;
        Leg const leg = tabled.ahead(maze.walkable[place / 4], heading);
        std::vector<int> const steps = ghost_steps_from(maze, place / 4, heading);
        for (Tile const tile : maze.walkable) {
            Leg const target = tabled.ahead(tile, heading);
            if (target.junction == Graph::nowhere || target.steps > 0) continue;
            int const expected = std::min(steps[maze.number(tile)], most + 1);
            ASSERT_EQ(std::min(tabled.ghost_steps(leg, target.junction, most), most + 1), expected);
            ASSERT_EQ(std::min(walked.ghost_steps(leg, target.junction, most), most + 1), expected);
            ASSERT_EQ(walked.ghost_steps(leg, target.junction, 5) > 5, expected > 5);
        }
    }
}

TEST(Corridors, CountAGhostsStepsAsASearchDoes) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        SCOPED_TRACE(seed);
        Maze const maze = random_maze_with_all_tiles(seed);
        expect_steps_of_a_search(maze);
        if (maze.has_gates) expect_steps_of_a_search(with_gates_shut(maze));
    }
}

} // namespace
} // namespace ghostreef
