#pragma once

#include "pacman/game/level.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string_view>
#include <vector>

namespace pacman {

enum class Mode : std::uint8_t { single, tour };
inline constexpr std::array<std::string_view, 2> mode_names{"single", "tour"};

constexpr std::string_view name_of(Mode mode) {
    return mode_names[static_cast<int>(mode)];
}

/// Which maze each level is played on. Games on several threads may share one.
class Course {
public:
    /// The mazes take turns, a level each. They must be playable, and at least one.
    Course(Mode mode, std::vector<Maze> mazes) : mode_(mode), mazes_(std::move(mazes)) {}

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] std::vector<Maze> const& mazes() const { return mazes_; }

    [[nodiscard]] std::shared_ptr<Board const> board(int level) const;

private:
    Mode mode_;
    std::vector<Maze> mazes_;

    // A route table can take 128 MiB, so only the one last asked for is kept.
    mutable std::mutex cache_mutex_;
    mutable std::shared_ptr<Board const> cached_board_;
    mutable std::size_t cached_index_ = 0;
};

} // namespace pacman
