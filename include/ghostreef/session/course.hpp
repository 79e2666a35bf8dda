#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/mazegen/maze_shape.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string_view>
#include <vector>

namespace ghostreef {

enum class Mode : std::uint8_t { single, tour, endless };
inline constexpr std::array<std::string_view, 3> mode_names{"single", "tour", "endless"};

constexpr std::string_view name_of(Mode mode) {
    return mode_names[static_cast<int>(mode)];
}

/// The generator's seed for a level of an Endless game. For level 1 it is the game's own.
constexpr std::uint64_t maze_seed(std::uint64_t game_seed, int level) {
    return game_seed + std::uint64_t{1'000'003} * (level - 1);
}

/// Which maze each level is played on. Games on several threads may share one.
class Course {
public:
    /// The mazes must be playable. They take turns, a level each, from `first_level` on. In Endless
    /// they are those that a replay has recorded, if any, and all others are generated.
    Course(Mode mode, std::vector<Map> maps, int first_level = 1)
        : mode_(mode), maps_(std::move(maps)), first_level_(first_level) {}
    Course(Mode mode, std::vector<Maze> const& mazes, int first_level = 1);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] std::vector<Map> const& maps() const { return maps_; }

    /// `seed` and `shape` are for a maze that has to be generated.
    [[nodiscard]] Maze maze(int level, std::uint64_t seed, MazeShape shape) const;
    [[nodiscard]] std::shared_ptr<Board const> board(int level, std::uint64_t seed,
                                                     MazeShape shape) const;

    /// The same course with another maze in the place of this level's. Not for Endless.
    [[nodiscard]] std::shared_ptr<Course const> with_maze(int level, Maze maze) const;

private:
    [[nodiscard]] std::size_t index_of_level(int level) const;

    Mode mode_;
    std::vector<Map> maps_; ///< A maze is several times as large, so it is surveyed when needed.
    int first_level_;

    // Each board is built once. Only past some hundreds of megabytes are they all let go.
    mutable std::mutex boards_mutex_;
    mutable std::map<std::size_t, std::shared_ptr<Board const>> boards_; ///< By their maze's index.
    mutable std::size_t table_bytes_ = 0;
};

} // namespace ghostreef
