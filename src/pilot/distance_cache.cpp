#include "ghostreef/pilot/distance_cache.hpp"

#include "progress.hpp"
#include "shaft_choice.hpp"

#include <utility>

namespace ghostreef {

DistanceCache::Tables::Tables(Level kept) : level(std::move(kept)), open(level.maze()) {
    if (level.board().shut) shut.emplace(level.board().shut->maze);
    Maze const& maze = level.maze();
    for (Tile const shaft : maze.shafts) {
        if (is_among_best_shafts(level, shaft)) shafts.insert(maze.number(shaft));
    }
    for (Tile const tile : maze.walkable) {
        Cell const cell = maze.map.cells[tile];
        if (cell == Cell::power_dot) power_dots.insert(maze.number(tile));
        if (cell == Cell::key || cell == Cell::power_dot ||
            (cell == Cell::dot && !goal_is_ghosts(level)))
            wanted.insert(maze.number(tile));
    }
}

} // namespace ghostreef
