#include "ghostreef/run/course.hpp"

#include "ghostreef/blocks/generator.hpp"
#include "ghostreef/maze/map_reader.hpp"

namespace ghostreef {

Maze Course::maze(int level, std::uint64_t seed) const {
    std::size_t const index = index_of_level(level);
    if (index < mazes_.size()) return mazes_[index];
    return check_map(generate_maze(maze_seed(seed, level)).map).maze;
}

std::shared_ptr<Board const> Course::board(int level, std::uint64_t seed) const {
    if (mode_ == Mode::endless) return std::make_shared<Board const>(maze(level, seed));
    std::size_t const index = index_of_level(level);
    std::scoped_lock const lock{cache_mutex_};
    if (!cached_board_ || cached_index_ != index) {
        cached_board_ = std::make_shared<Board const>(mazes_[index]);
        cached_index_ = index;
    }
    return cached_board_;
}

std::shared_ptr<Course const> Course::with_maze(int level, Maze maze) const {
    std::vector<Maze> mazes = mazes_;
    mazes[index_of_level(level)] = std::move(maze);
    return std::make_shared<Course const>(mode_, std::move(mazes), first_level_);
}

std::size_t Course::index_of_level(int level) const {
    auto const index = static_cast<std::size_t>(level - first_level_);
    return mode_ == Mode::endless ? index : index % mazes_.size();
}

} // namespace ghostreef
