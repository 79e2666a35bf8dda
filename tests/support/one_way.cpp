#include "support/one_way.hpp"

#include "ghostreef/game/random.hpp"

#include <algorithm>

namespace ghostreef {

Maze without_steps(Maze maze, ClosedSteps const& closed) {
    Maze const open = maze;
    maze.graph = Graph{maze.walkable_count()};
    for (Tile const tile : maze.walkable) {
        maze.footing[tile].exits = {};
        for (Direction const exit : all_directions) {
            if (open.exits(tile).contains(exit) &&
                std::ranges::count(closed, std::pair{tile, exit}) == 0) {
                maze.connect(tile, exit, open.neighbour(tile, exit));
            }
        }
    }
    return maze;
}

ClosedSteps random_steps_of(Maze const& maze, std::uint64_t seed) {
    Random random{seed};
    ClosedSteps closed;
    for (Tile const tile : maze.walkable) {
        DirectionSet const exits = maze.exits(tile);
        if (exits.size() > 1 && random.below(3) == 0)
            closed.emplace_back(tile, exits[random.below(exits.size())]);
    }
    return closed;
}

} // namespace ghostreef
