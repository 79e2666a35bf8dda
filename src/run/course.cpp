#include "pacman/run/course.hpp"

namespace pacman {

std::shared_ptr<Board const> Course::board(int level) const {
    std::size_t const index = (level - 1) % mazes_.size();
    std::scoped_lock const lock{cache_mutex_};
    if (!cached_board_ || cached_index_ != index) {
        cached_board_ = std::make_shared<Board const>(mazes_[index]);
        cached_index_ = index;
    }
    return cached_board_;
}

} // namespace pacman
