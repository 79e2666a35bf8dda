#include "ghostreef/maze/routing/routes.hpp"

#include "ghostreef/maze/routing/distances.hpp"
#include "ghostreef/maze/routing/fuse.hpp"
#include "support/fixtures.hpp"
#include "support/one_way.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

constexpr std::string_view maze_with_wraps = "## ###\n"
                                             "#P. ##\n"
                                             "   #  \n"
                                             "#    #\n"
                                             "## ###\n";

MazeRoute route_in(Maze const& maze, Tile from, Tile to, std::optional<Direction> heading = {}) {
    std::optional<MazeRoute> const route = shortest_route(maze, from, to, heading);
    EXPECT_TRUE(route.has_value());
    return route.value_or(MazeRoute{});
}

/// Steps and turns of the best route, from trying every walk of each length in turn.
std::pair<int, int> best_of_all_walks(Maze const& maze, Tile from, Tile to) {
    struct Walk {
        Tile tile;
        std::optional<Direction> last_step;
        int turns;
    };
    constexpr int none = std::numeric_limits<int>::max();
    std::vector<Walk> walks{{from, std::nullopt, 0}};
    for (int steps = 0;; ++steps) {
        int fewest_turns = none;
        std::vector<Walk> longer;
        for (auto const& [tile, last_step, turns] : walks) {
            if (tile == to) fewest_turns = std::min(fewest_turns, turns);
            for (Direction const step : all_directions) {
                if (!maze.exits(tile).contains(step)) continue;
                longer.push_back({maze.neighbour(tile, step), step,
                                  turns + int{last_step.value_or(step) != step}});
            }
        }
        if (fewest_turns != none) return {steps, fewest_turns};
        walks = std::move(longer);
    }
}

TEST(ShortestRoute, HasTheFewestStepsAndThenTurnsOfAllWalks) {
    Maze const maze = maze_from(maze_with_wraps);
    for (Tile const from : maze.walkable) {
        for (Tile const to : maze.walkable) {
            MazeRoute const route = route_in(maze, from, to);
            EXPECT_EQ(std::pair(static_cast<int>(route.steps.size()), route.turns),
                      best_of_all_walks(maze, from, to));
        }
    }
}

TEST(ShortestRoute, ForAGhostIsAsLongAsTheDistancesSay) {
    Maze const maze = maze_from(maze_with_wraps);
    Distances distances{maze};
    for (Tile const from : maze.walkable) {
        for (Tile const to : maze.walkable) {
            for (Direction const heading : all_directions) {
                EXPECT_EQ(std::ssize(route_in(maze, from, to, heading).steps),
                          distances.ghost_steps(maze.number(from), heading, maze.number(to)));
            }
        }
    }
}

TEST(ShortestRoute, AWrapIsNoTurn) {
    MazeRoute const route = route_in(lagoon_maze(), {5, 10}, {22, 11});
    EXPECT_EQ(route.steps.size(), 10U);
    EXPECT_EQ(route.turns, 1);
    EXPECT_EQ(route.waypoints, (std::vector<Tile>{{5, 10}, {5, 11}, {22, 11}}));
}

TEST(ShortestRoute, AGhostsFirstStepIsNoTurnButADeadEndIs) {
    Maze const maze = maze_from("#####\n#P..#\n#####\n");
    EXPECT_EQ(route_in(maze, {3, 1}, {1, 1}, Direction::right).turns, 0);
    MazeRoute const route = route_in(maze, {2, 1}, {1, 1}, Direction::right);
    EXPECT_EQ(route.turns, 1);
    EXPECT_EQ(route.waypoints, (std::vector<Tile>{{2, 1}, {3, 1}, {1, 1}}));
}

TEST(ShortestRoute, ToTheStartIsOneWaypoint) {
    MazeRoute const route = route_in(lagoon_maze(), {1, 1}, {1, 1});
    EXPECT_TRUE(route.steps.empty());
    EXPECT_EQ(route.turns, 0);
    EXPECT_EQ(route.waypoints, (std::vector<Tile>{{1, 1}}));
}

TEST(ShortestRoute, IsNoneAgainstAOneWayStep) {
    Maze const maze =
        without_steps(maze_from("#####\n#P..#\n#####\n"), {{{2, 1}, Direction::left}});
    EXPECT_TRUE(shortest_route(maze, {1, 1}, {3, 1}).has_value());
    EXPECT_FALSE(shortest_route(maze, {3, 1}, {1, 1}).has_value());
}

TEST(FuseRoute, NeedsSomeFuseLeftAtTheExit) {
    Maze maze = maze_from("fuse: 4\n######\n#P  E#\n######\n");
    EXPECT_EQ(fewest_fuse_steps(maze), 3);
    maze.map.fuse = 3;
    EXPECT_EQ(fewest_fuse_steps(maze), std::nullopt);
}

TEST(FuseRoute, WrapsAtTheEdgeOfAMap) {
    EXPECT_EQ(fewest_fuse_steps(maze_from("######\n_P##E_\n######\n")), 3);
}

} // namespace
} // namespace ghostreef
