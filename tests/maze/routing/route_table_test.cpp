#include "ghostreef/maze/routing/route_table.hpp"

#include "ghostreef/maze/routing/distances.hpp"
#include "map_problems.hpp"
#include "support/one_way.hpp"
#include "support/random_maze.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace ghostreef {
namespace {

/// Walks by the cells alone, so that it shares no code with the table or with `Maze::exits`.
class PlainWalker {
public:
    PlainWalker(Grid<Cell> const& cells, ClosedSteps const& closed, bool gates_shut)
        : cells_(cells), closed_(cells.size()), gates_shut_(gates_shut) {
        for (auto const& [tile, way] : closed) closed_[cells.index(tile)][index_of(way)] = true;
    }

    /// The fewest steps to each tile, by `Grid::index`, for one who has arrived moving `heading`.
    [[nodiscard]] std::vector<int> steps_to_all(Tile from, Direction heading,
                                                bool may_reverse = false) const {
        std::vector<int> steps(cells_.size(), no_way);
        std::vector<std::array<bool, 4>> seen(cells_.size());
        std::vector<Walk> walks{{from, static_cast<int>(heading), 0}};
        for (std::size_t i = 0; i < walks.size(); ++i) {
            Walk const walk = walks[i];
            int const index = cells_.index(walk.tile);
            if (seen[index][walk.heading]) continue;
            seen[index][walk.heading] = true;
            if (steps[index] == no_way) steps[index] = walk.steps;
            std::size_t const before = walks.size();
            for (int const turn : {0, 1, 3}) extend(walk, turn, walks);
            if (may_reverse || walks.size() == before) extend(walk, 2, walks);
        }
        return steps;
    }

    /// Where a step ends, if it can be taken.
    [[nodiscard]] std::optional<Tile> step(Tile from, int heading) const {
        static constexpr std::array<Tile, 4> moves{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        Tile const next{(from.x + moves[heading].x + cells_.width()) % cells_.width(),
                        (from.y + moves[heading].y + cells_.height()) % cells_.height()};
        for (Tile const tile : {from, next}) {
            auto const cell = static_cast<char>(cells_[tile]);
            if (cell == '#' || cell == '-' || cell == "v>^<"[heading] ||
                (cell == '|' && gates_shut_))
                return std::nullopt;
        }
        if (closed_[cells_.index(from)][heading]) return std::nullopt;
        if (cells_[next] != Cell::whirlpool && cells_[next] != Cell::second_whirlpool) return next;
        std::vector<Tile> const twins = cells_.find_all(cells_[next]);
        return twins[0] == next ? twins[1] : twins[0];
    }

private:
    struct Walk {
        Tile tile;
        int heading;
        int steps;
    };

    void extend(Walk const& walk, int quarter_turns, std::vector<Walk>& walks) const {
        int const heading = (walk.heading + quarter_turns) % 4;
        if (auto const next = step(walk.tile, heading))
            walks.push_back({*next, heading, walk.steps + 1});
    }

    Grid<Cell> cells_;
    std::vector<std::array<bool, 4>> closed_;
    bool gates_shut_;
};

/// The plain walker's steps from every tile and heading, to hold the tables against.
class PlainSteps {
public:
    PlainSteps(Maze const& open, ClosedSteps const& closed, bool gates_shut = false)
        : maze_(without_steps(gates_shut ? with_gates_shut(open) : open, closed)),
          walker_(maze_.map.cells, closed, gates_shut) {
        for (Tile const from : maze_.walkable) {
            player_steps_.push_back(walker_.steps_to_all(from, Direction::up, true));
            for (Direction const heading : all_directions)
                steps_.push_back(walker_.steps_to_all(from, heading));
        }
    }

    /// Returns how many pairs of tiles have no way between them.
    [[nodiscard]] int check_tables() const {
        RouteTable const table{maze_.graph};
        Distances distances{maze_};
        int without_a_way = 0;
        for (int from = 0; from < maze_.walkable_count(); ++from) {
            for (Direction const heading : all_directions) {
                std::vector<int> const row = ghost_steps_from(maze_, from, heading);
                DirectionSet const exits = maze_.onward_exits(maze_.walkable[from], heading);
                for (int to = 0; to < maze_.walkable_count(); ++to) {
                    int const expected = steps(from, heading, to);
                    without_a_way += int{expected == no_way};
                    if (row[to] == expected &&
                        distances.ghost_steps(from, heading, to) == expected &&
                        distances.player_steps_from(from)[to] == steps_any_way(from, to) &&
                        (exits.empty() ||
                         table.best_exit(from, exits, to) == best_exit(from, exits, to))) {
                        continue;
                    }
                    ADD_FAILURE() << maze_.walkable[from] << " heading " << name_of(heading)
                                  << " to " << maze_.walkable[to] << maze_.map;
                    return 0;
                }
            }
        }
        return without_a_way;
    }

private:
    [[nodiscard]] int steps(int from, Direction heading, int to) const {
        return steps_[from * 4 + index_of(heading)][maze_.map.cells.index(maze_.walkable[to])];
    }

    [[nodiscard]] int steps_any_way(int from, int to) const {
        return player_steps_[from][maze_.map.cells.index(maze_.walkable[to])];
    }

    [[nodiscard]] Direction best_exit(int from, DirectionSet exits, int to) const {
        auto const steps_by = [&](Direction exit) {
            std::optional<Tile> const next = walker_.step(maze_.walkable[from], index_of(exit));
            return next && exits.contains(exit) ? steps(maze_.number(*next), exit, to) : no_way + 1;
        };
        return std::ranges::min(all_directions, {}, steps_by);
    }

    Maze maze_;
    PlainWalker walker_;
    std::vector<std::vector<int>> steps_;
    std::vector<std::vector<int>> player_steps_;
};

int ghost_steps(Maze const& maze, Tile from, Direction heading, Tile to) {
    return Distances{maze}.ghost_steps(maze.number(from), heading, maze.number(to));
}

TEST(Distances, GoRoundTheBlockRatherThanReverse) {
    Maze const ring = flawless("#####\n#P..#\n#.#.#\n#..G#\n#####\n");
    EXPECT_EQ(ghost_steps(ring, {2, 1}, Direction::left, {1, 1}), 1);
    EXPECT_EQ(ghost_steps(ring, {2, 1}, Direction::right, {1, 1}), 7);
}

TEST(Distances, ReverseInADeadEnd) {
    EXPECT_EQ(ghost_steps(flawless("######\n#P..G#\n######\n"), {2, 1}, Direction::right, {1, 1}),
              5);
}

TEST(Distances, KnowTunnels) {
    EXPECT_EQ(ghost_steps(flawless("######\n=P..G=\n######\n"), {4, 1}, Direction::right, {1, 1}),
              3);
}

/// 64 x 64 tiles of floor, the most that a map may have.
Maze largest_room() {
    Map map;
    map.cells = {66, 66, Cell::wall};
    for (int i = 0; i < max_walkable; ++i) map.cells[{1 + i % 64, 1 + i / 64}] = Cell::dot;
    map.cells[{1, 1}] = Cell::player;
    return check_map(map).maze;
}

TEST(Distances, StayRightOnAMapWhoseRowsAreNotAllKept) {
    Maze const room = largest_room();
    Distances distances{room};
    for (int round = 0; round < 2; ++round) {
        for (int y = 0; y < 64; ++y) {
            ASSERT_EQ(distances.player_steps_from(y * 64)[63], 63 + y);
            ASSERT_EQ(distances.ghost_steps(63, Direction::left, y * 64), 63 + y);
        }
    }
}

TEST(RouteTable, TakesHalfAByteForEachPairOfTiles) {
    EXPECT_EQ(RouteTable{largest_room().graph}.bytes(), 4096 * 4096 / 2);
}

TEST(RouteTable, AgreesWithAPlainSearchWhereStepsGoOneWay) {
    int without_a_way = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Maze const maze = random_maze(seed);
        without_a_way += PlainSteps{maze, random_steps_of(maze, seed)}.check_tables();
    }
    EXPECT_GT(without_a_way, 0);
}

TEST(RouteTable, AgreesWithAPlainSearchAmongAllTilesWithGatesShutAndOpen) {
    std::set<Cell> seen;
    int cut_off_by_gates = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Maze const maze = random_maze_with_all_tiles(seed);
        cut_off_by_gates +=
            PlainSteps{maze, {}, true}.check_tables() - PlainSteps{maze, {}}.check_tables();
        for (Tile const tile : maze.walkable) seen.insert(maze.map.cells[tile]);
    }
    EXPECT_GT(cut_off_by_gates, 0);
    for (char const cell : std::string_view{"^<v>@&K|!"})
        EXPECT_TRUE(seen.contains(static_cast<Cell>(cell))) << cell;
}

TEST(RouteTable, GivesTheSameWaysWhenItIsFilledAsItIsAsked) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Maze const maze = random_maze_with_all_tiles(seed);
        RouteTable const whole{maze.graph};
        RouteTable const gradual{maze.graph, 0};
        for (Tile const tile : maze.walkable) {
            for (int target = maze.walkable_count() - 1; target >= 0; --target) {
                ASSERT_EQ(gradual.best_exit(maze.number(tile), maze.exits(tile), target),
                          whole.best_exit(maze.number(tile), maze.exits(tile), target));
            }
        }
    }
}

TEST(RouteTable, AgreesWithAPlainSearchOnRandomMazes) {
    int dead_ends = 0;
    int side_wraps = 0;
    int top_wraps = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Maze const maze = random_maze(seed);
        EXPECT_EQ(PlainSteps(maze, {}).check_tables(), 0);
        for (Tile const tile : maze.walkable) {
            if (maze.exits(tile).size() == 1) ++dead_ends;
            if (tile.x == 0 && maze.exits(tile).contains(Direction::left)) ++side_wraps;
            if (tile.y == 0 && maze.exits(tile).contains(Direction::up)) ++top_wraps;
        }
    }
    EXPECT_GT(dead_ends, 0);
    EXPECT_GT(side_wraps, 0);
    EXPECT_GT(top_wraps, 0);
}

} // namespace
} // namespace ghostreef
