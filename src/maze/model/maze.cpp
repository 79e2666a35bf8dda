#include "ghostreef/maze/model/maze.hpp"

#include "model/survey.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Calls `visit(exit, next)` for each step that the grid allows from `tile`, with the gates open.
template <class Visit>
void for_each_step(Grid<Cell> const& cells, Tile tile, Visit const& visit) {
    for (Direction const exit : all_directions) {
        Tile const next = cells.wrapped_neighbour(tile, exit);
        Cell const against = current_towards(opposite(exit));
        if (next != tile && is_floor(cells[next]) && cells[next] != against &&
            cells[tile] != against) {
            visit(exit, next);
        }
    }
}

template <class IsOpen>
void connect_tiles(Maze& maze, IsOpen const& is_open) {
    maze.graph = Graph{maze.walkable_count()};
    for (Tile const tile : maze.walkable) {
        maze.footing[tile].exits = {};
        if (!is_open(tile)) continue;
        for_each_step(maze.map.cells, tile, [&](Direction exit, Tile next) {
            if (maze.is_walkable(next) && is_open(next)) maze.connect(tile, exit, maze.twin(next));
        });
    }
}

} // namespace

Tile Maze::nearest_walkable(Tile tile) const {
    return std::ranges::min(walkable, {},
                            [tile](Tile other) { return squared_distance(tile, other); });
}

void find_steps(Maze& maze) {
    Grid<Cell> const& cells = maze.map.cells;
    auto const for_each_next = [&](int index, auto const& visit) {
        for_each_step(cells, cells.tile(index),
                      [&](Direction /*exit*/, Tile next) { visit(cells.index(maze.twin(next))); });
    };
    std::vector<int> const steps =
        steps_from(cells.index(maze.player_start.first), cells.size(), for_each_next);
    auto const is_reached = [&](Tile tile) { return steps[cells.index(tile)] != unreachable; };
    cells.for_each_tile([&](Tile tile) {
        // Half of a whirlpool is walked by those who go in, even if nobody ever comes out of it.
        if (!is_reached(tile) && !is_reached(maze.twin(tile))) return;
        maze.footing[tile].number = static_cast<std::int16_t>(maze.walkable.size());
        maze.walkable.push_back(tile);
    });
    connect_tiles(maze, [](Tile /*tile*/) { return true; });
}

Maze with_upstream_steps(Maze maze) {
    Grid<Cell> const& cells = maze.map.cells;
    for (Tile const tile : maze.walkable) {
        for (Direction const exit : all_directions) {
            Tile const next = cells.wrapped_neighbour(tile, exit);
            // A shut gate has no exits, and gets none.
            auto const is_shut = [&](Tile one) {
                return cells[one] == Cell::gate && maze.exits(one).empty();
            };
            if (maze.adjoins(tile, exit) && !maze.exits(tile).contains(exit) && !is_shut(tile) &&
                !is_shut(next))
                maze.connect(tile, exit, maze.twin(next));
        }
    }
    return maze;
}

Maze with_gates_shut(Maze maze) {
    connect_tiles(maze, [&maze](Tile tile) {
        return traits_of(maze.map.cells[tile]).passage != Passage::after_last_key;
    });
    return maze;
}

} // namespace ghostreef
