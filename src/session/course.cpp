#include "ghostreef/session/course.hpp"

#include "ghostreef/maze/format/map_reader.hpp"

namespace ghostreef {

Maze Course::maze(int level) const {
    return check_map(maps_[index_of_level(level)]).maze;
}

std::shared_ptr<Board const> Course::board(int level) const {
    constexpr std::size_t most_table_bytes = std::size_t{256} << 20U;
    std::size_t const index = index_of_level(level);
    std::scoped_lock const lock{boards_mutex_};
    if (auto const known = boards_.find(index); known != boards_.end()) return known->second;
    if (table_bytes_ > most_table_bytes) {
        boards_.clear();
        table_bytes_ = 0;
    }
    auto const& built = boards_[index] = std::make_shared<Board const>(maze(level));
    table_bytes_ += built->table_bytes();
    return built;
}

std::shared_ptr<Course const> Course::with_map(int level, Map map) const {
    std::vector<Map> maps = maps_;
    maps[index_of_level(level)] = std::move(map);
    auto changed = std::make_shared<Course const>(std::move(maps));
    std::scoped_lock const lock{boards_mutex_};
    for (auto const& [index, board] : boards_) {
        if (index == index_of_level(level)) continue;
        changed->boards_[index] = board;
        changed->table_bytes_ += board->table_bytes();
    }
    return changed;
}

} // namespace ghostreef
