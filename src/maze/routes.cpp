#include "pacman/maze/routes.hpp"

#include "pacman/search/breadth_first.hpp"

namespace pacman {

int fewest_steps(Maze const& maze, Tile from, Tile to) {
    auto const for_each_next = [&](int number, auto const& visit) {
        Tile const tile = maze.walkable[number];
        for (Direction const exit : all_directions) {
            if (maze.exits(tile).contains(exit)) visit(maze.number(maze.neighbour(tile, exit)));
        }
    };
    return steps_from(maze.number(from), maze.walkable_count(), for_each_next)[maze.number(to)];
}

std::optional<int> fewest_fuse_steps(Maze const& maze) {
    int const full = maze.map.fuse;
    auto const state_of = [&](Tile tile, int fuse) { return maze.number(tile) * full + fuse - 1; };
    int const escaped = maze.walkable_count() * full;

    auto const for_each_next = [&](int state, auto const& visit) {
        int const fuse_left = state % full;
        if (state == escaped || fuse_left == 0) return;
        Tile const tile = maze.walkable[state / full];
        for (Direction const exit : all_directions) {
            if (!maze.exits(tile).contains(exit)) continue;
            Tile const next = maze.neighbour(tile, exit);
            Cell const cell = maze.map.cells[next];
            visit(cell == Cell::exit ? escaped
                                     : state_of(next, cell == Cell::reset ? full : fuse_left));
        }
    };
    int const steps =
        steps_from(state_of(maze.pacman_start.first, full), escaped + 1, for_each_next)[escaped];
    return steps == unreachable ? std::nullopt : std::optional{steps};
}

} // namespace pacman
