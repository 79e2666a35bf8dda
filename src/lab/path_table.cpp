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

PathTable::~PathTable() {
    for (std::atomic<Row const*> const& row : rows_) delete row.load();
}

PathTable::Row const& PathTable::fill(int tile) const {
    constexpr std::size_t most_nearby = 128;
    auto row = std::make_unique<Row>();
    std::vector<Way>& to = row->to;
    to.resize(rows_.size());
    to[tile] = {0, 0};
    std::vector<std::uint16_t> queue{static_cast<std::uint16_t>(tile)};
    queue.reserve(to.size());
    for (std::size_t head = 0; head < queue.size(); ++head) {
        int const steps = to[queue[head]].steps() + 1;
        for (Direction const exit : all_directions) {
            int const next = maze_.graph.next(queue[head], exit);
            if (next == Graph::nowhere || to[next].steps() < steps) continue;
            if (!to[next].exists()) queue.push_back(static_cast<std::uint16_t>(next));
            unsigned const exits = head == 0 ? 1U << index_of(exit) : to[queue[head]].exits();
            to[next] = {steps, to[next].exits() | exits};
        }
    }
    row->nearby.assign(queue.begin() + 1,
                       queue.begin() + static_cast<int>(std::min(queue.size(), most_nearby)));

    // Another thread may have been the quicker.
    Row const* first = nullptr;
    return rows_[tile].compare_exchange_strong(first, row.get()) ? *row.release() : *first;
}

} // namespace ghostreef
