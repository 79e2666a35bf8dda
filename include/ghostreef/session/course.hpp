#pragma once

#include "ghostreef/game/level.hpp"

#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace ghostreef {

/// Playable maps that take turns, a level each. Games on several threads may share one.
class Course {
public:
    explicit Course(std::vector<Map> maps) : maps_(std::move(maps)) {}

    [[nodiscard]] std::vector<Map> const& maps() const { return maps_; }
    [[nodiscard]] Maze maze(int level) const;
    [[nodiscard]] std::shared_ptr<Board const> board(int level) const;

    /// The same course with another map in the place of this level's.
    [[nodiscard]] std::shared_ptr<Course const> with_map(int level, Map map) const;

private:
    [[nodiscard]] std::size_t index_of_level(int level) const { return (level - 1) % maps_.size(); }

    std::vector<Map> maps_; ///< A maze is several times as large, so it is surveyed when needed.

    // Each board is built once. Only past some hundreds of megabytes are they all let go.
    mutable std::mutex boards_mutex_;
    mutable std::map<std::size_t, std::shared_ptr<Board const>> boards_; ///< By their maze's index.
    mutable std::size_t table_bytes_ = 0;
};

} // namespace ghostreef
