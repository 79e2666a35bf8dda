#include "ghostreef/session/course.hpp"

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/mazegen/generator.hpp"

#include <algorithm>

namespace ghostreef {

Course::Course(Mode mode, std::vector<Maze> const& mazes, int first_level)
    : Course(mode, std::vector<Map>(mazes.size()), first_level) {
    std::ranges::transform(mazes, maps_.begin(), &Maze::map);
}

Maze Course::maze(int level, std::uint64_t seed, MazeShape shape) const {
    std::size_t const index = index_of_level(level);
    if (index < maps_.size()) return check_map(maps_[index]).maze;
    return check_map(generate_maze(maze_seed(seed, level), shape).map).maze;
}

std::shared_ptr<Board const> Course::board(int level, std::uint64_t seed, MazeShape shape) const {
    if (mode_ == Mode::endless) return std::make_shared<Board const>(maze(level, seed, shape));
    constexpr std::size_t most_table_bytes = std::size_t{256} << 20U;
    std::size_t const index = index_of_level(level);
    std::scoped_lock const lock{boards_mutex_};
    if (auto const known = boards_.find(index); known != boards_.end()) return known->second;
    if (table_bytes_ > most_table_bytes) {
        boards_.clear();
        table_bytes_ = 0;
    }
    auto const& built = boards_[index] = std::make_shared<Board const>(maze(level, seed, shape));
    table_bytes_ += built->table_bytes();
    return built;
}

std::shared_ptr<Course const> Course::with_maze(int level, Maze maze) const {
    std::vector<Map> maps = maps_;
    maps[index_of_level(level)] = std::move(maze.map);
    auto changed = std::make_shared<Course const>(mode_, std::move(maps), first_level_);
    std::scoped_lock const lock{boards_mutex_};
    for (auto const& [index, board] : boards_) {
        if (index == index_of_level(level)) continue;
        changed->boards_[index] = board;
        changed->table_bytes_ += board->table_bytes();
    }
    return changed;
}

std::size_t Course::index_of_level(int level) const {
    auto const index = static_cast<std::size_t>(level - first_level_);
    return mode_ == Mode::endless ? index : index % maps_.size();
}

} // namespace ghostreef
