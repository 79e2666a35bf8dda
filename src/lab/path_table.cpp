#include "ghostreef/lab/path_table.hpp"

#include "weak_cache.hpp"

namespace ghostreef {

std::shared_ptr<PathTable const> PathTable::of(State const& state, Level const& level) {
    static WeakCache<Maze const*, PathTable> tables;
    Maze const& maze = level.lanes(state);
    return tables.get(&maze, [&] { return std::make_shared<PathTable const>(level, maze); });
}

PathTable::PathTable(Level level, Maze const& maze)
    : level_(std::move(level)), maze_(maze), rows_(maze.walkable.size()) {
    for (int tile = 0; tile < maze.walkable_count(); ++tile) {
        switch (traits_of(maze.map.cells[maze.walkable[tile]]).taking) {
        case Taking::not_taken: break;
        case Taking::dot: pearls.insert(tile); break;
        case Taking::power_dot: flares.push_back(tile); break;
        case Taking::key: keys.push_back(tile); break;
        case Taking::hold_ghosts: buoys.push_back(tile); break;
        }
    }
}

void PathTable::fill(int tile) const {
    std::scoped_lock const lock{filling_};
    auto& [row, is_filled] = rows_[tile];
    if (is_filled) return;
    std::vector<Way>& to = row.to;
    to.resize(rows_.size());
    to[tile] = {0, 0};
    std::vector<std::uint16_t> queue{static_cast<std::uint16_t>(tile)};
    queue.reserve(to.size());
    for (std::size_t head = 0; head < queue.size(); ++head) {
        int const steps = to[queue[head]].steps() + 1;
        for (Direction const exit : all_directions) {
            int const next = maze_.graph.next(queue[head], exit);
            if (next == Graph::nowhere || to[next].steps() < steps) continue;
            bool const is_new = !to[next].exists();
            if (is_new) queue.push_back(static_cast<std::uint16_t>(next));
            unsigned const exits = head == 0 ? 1U << index_of(exit) : to[queue[head]].exits();
            to[next] = {steps, exits | (is_new ? 0 : to[next].exits())};
        }
    }
    constexpr std::size_t most_near_pearls = 128;
    row.near_pearls.reserve(std::min(most_near_pearls, queue.size()));
    for (std::size_t at = 1; at < queue.size() && row.near_pearls.size() < most_near_pearls; ++at) {
        if (pearls.contains(queue[at])) row.near_pearls.push_back(queue[at]);
    }
    is_filled = true;
}

} // namespace ghostreef
