#include "support/plain_steering.hpp"

#include <stdexcept>
#include <vector>

namespace ghostreef {

// The queue starts in tie-breaking order and keeps it, so the first to arrive is the answer.
Direction exit_by_search(Grid<Cell> const& cells, Tile tile, Direction heading, Tile target) {
    struct Walker {
        Tile tile;
        Direction heading;
        Direction first_exit;
    };
    std::vector<Walker> queue;
    queue.reserve(cells.size());
    std::vector<bool> seen(cells.size() * all_directions.size());

    auto const expand = [&](Walker from, bool is_start) {
        auto const walk = [&](Direction way) {
            Tile const next = cells.wrapped_neighbour(from.tile, way);
            if (!is_floor(cells[next])) return false;
            int const state = cells.index(next) * 4 + index_of(way);
            if (!seen[state]) queue.push_back({next, way, is_start ? way : from.first_exit});
            seen[state] = true;
            return true;
        };
        bool dead_end = true;
        for (Direction const way : all_directions) {
            if (way != opposite(from.heading) && walk(way)) dead_end = false;
        }
        if (dead_end) walk(opposite(from.heading));
    };

    expand({tile, heading, heading}, true);
    for (std::size_t head = 0; head < queue.size();) {
        Walker const walker = queue[head++];
        if (walker.tile == target) return walker.first_exit;
        expand(walker, false);
    }
    throw std::logic_error{"there is no way to the target"};
}

} // namespace ghostreef
