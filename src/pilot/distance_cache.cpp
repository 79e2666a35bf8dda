#include "ghostreef/pilot/distance_cache.hpp"

#include "progress.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// How much a pilot wants what a shaft offers. It never surfaces.
int appeal_of(ShaftOffer const* offer) {
    if (offer == nullptr) return 1;
    switch (offer->kind) {
    case Reward::hull: return 3;
    case Reward::passive: return 2;
    case Reward::tool:
    case Reward::riches: return 1;
    case Reward::surface: break;
    }
    return 0;
}

} // namespace

DistanceCache::Tables::Tables(Level kept) : level(std::move(kept)), open(level.maze()) {
    if (level.board().shut) shut.emplace(level.board().shut->maze);
    Maze const& maze = level.maze();
    int best = 0;
    for (Tile const shaft : maze.shafts) best = std::max(best, appeal_of(level.offer_at(shaft)));
    for (Tile const shaft : maze.shafts) {
        if (appeal_of(level.offer_at(shaft)) == best) shafts.insert(maze.number(shaft));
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
