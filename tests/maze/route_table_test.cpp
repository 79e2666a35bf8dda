#include "ghostreef/maze/route_table.hpp"

#include "ghostreef/maze/routes.hpp"
#include "map_problems.hpp"
#include "support/random_maze.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace ghostreef {
namespace {

/// Walks by the cells alone, so that it shares no code with the table or with `Maze::exits`.
class PlainWalker {
public:
    explicit PlainWalker(Grid<Cell> const& cells) : cells_(cells) {}

    /// The fewest steps to each tile, by `Grid::index`, for one who has arrived moving `heading`.
    [[nodiscard]] std::vector<int> steps_to_all(Tile from, Direction heading) const {
        std::vector<int> steps(cells_.size(), -1);
        std::vector<std::array<bool, 4>> seen(cells_.size());
        std::vector<Walk> walks{{from, static_cast<int>(heading), 0}};
        for (std::size_t i = 0; i < walks.size(); ++i) {
            Walk const walk = walks[i];
            int const index = cells_.index(walk.tile);
            if (seen[index][walk.heading]) continue;
            seen[index][walk.heading] = true;
            if (steps[index] < 0) steps[index] = walk.steps;
            std::size_t const before = walks.size();
            for (int const turn : {0, 1, 3}) extend(walk, turn, walks);
            if (walks.size() == before) extend(walk, 2, walks);
        }
        return steps;
    }

private:
    struct Walk {
        Tile tile;
        int heading;
        int steps;
    };

    void extend(Walk const& walk, int quarter_turns, std::vector<Walk>& walks) const {
        static constexpr std::array<Tile, 4> moves{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        int const heading = (walk.heading + quarter_turns) % 4;
        Tile const next{(walk.tile.x + moves[heading].x + cells_.width()) % cells_.width(),
                        (walk.tile.y + moves[heading].y + cells_.height()) % cells_.height()};
        if (cells_[next] != Cell::wall && cells_[next] != Cell::door) {
            walks.push_back({next, heading, walk.steps + 1});
        }
    }

    Grid<Cell> cells_;
};

void expect_exact_table(Maze const& maze) {
    RouteTable const table{maze};
    PlainWalker const walker{maze.map.cells};
    for (Tile const from : maze.walkable) {
        for (Direction const heading : all_directions) {
            std::vector<int> const steps = walker.steps_to_all(from, heading);
            auto const wrong = std::ranges::find_if(maze.walkable, [&](Tile to) {
                return table.steps(maze.number(from), heading, maze.number(to)) !=
                       steps[maze.map.cells.index(to)];
            });
            ASSERT_TRUE(wrong == maze.walkable.end())
                << from << " heading " << name_of(heading) << " to " << *wrong << maze.map;
        }
    }
}

int table_steps(Maze const& maze, Tile from, Direction heading, Tile to) {
    return RouteTable{maze}.steps(maze.number(from), heading, maze.number(to));
}

TEST(RouteTable, GoesRoundTheBlockRatherThanReverse) {
    Maze const ring = flawless("#####\n#P..#\n#.#.#\n#..G#\n#####\n");
    EXPECT_EQ(table_steps(ring, {2, 1}, Direction::left, {1, 1}), 1);
    EXPECT_EQ(table_steps(ring, {2, 1}, Direction::right, {1, 1}), 7);
    EXPECT_EQ(shortest_route(ring, {2, 1}, {1, 1}).steps.size(), 1);
}

TEST(RouteTable, ReversesInADeadEnd) {
    EXPECT_EQ(table_steps(flawless("######\n#P..G#\n######\n"), {2, 1}, Direction::right, {1, 1}),
              5);
}

TEST(RouteTable, KnowsTunnels) {
    Maze const tunnel = flawless("######\n=P..G=\n######\n");
    EXPECT_EQ(table_steps(tunnel, {4, 1}, Direction::right, {1, 1}), 3);
    EXPECT_EQ(shortest_route(tunnel, {0, 1}, {5, 1}).steps.size(), 1);
}

TEST(RouteTable, AgreesWithAPlainSearchOnRandomMazes) {
    int dead_ends = 0;
    int side_wraps = 0;
    int top_wraps = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Maze const maze = random_maze(seed);
        expect_exact_table(maze);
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
