#include "ghostreef/run/course.hpp"

#include "ghostreef/blocks/generator.hpp"
#include "ghostreef/maze/map_reader.hpp"

namespace ghostreef {

Maze Course::maze(int level, std::uint64_t seed, MazeShape shape) const {
    std::size_t const index = index_of_level(level);
    if (index < mazes_.size()) return mazes_[index];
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
    auto const& built = boards_[index] = std::make_shared<Board const>(mazes_[index]);
    table_bytes_ += built->routes.bytes();
    return built;
}

std::shared_ptr<Course const> Course::with_maze(int level, Maze maze) const {
    std::vector<Maze> mazes = mazes_;
    mazes[index_of_level(level)] = std::move(maze);
    auto changed = std::make_shared<Course const>(mode_, std::move(mazes), first_level_);
    std::scoped_lock const lock{boards_mutex_};
    for (auto const& [index, board] : boards_) {
        if (index == index_of_level(level)) continue;
        changed->boards_[index] = board;
        changed->table_bytes_ += board->routes.bytes();
    }
    return changed;
}

std::size_t Course::index_of_level(int level) const {
    auto const index = static_cast<std::size_t>(level - first_level_);
    return mode_ == Mode::endless ? index : index % mazes_.size();
}

} // namespace ghostreef
