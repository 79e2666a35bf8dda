#pragma once

#include "ghostreef/game/level.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

namespace ghostreef {

/// The shortest ways from one tile to another.
class Way {
public:
    Way() = default;
    Way(int steps, unsigned exits) : bits_(static_cast<std::uint16_t>(steps << 4U | exits)) {}

    /// Where there is no way, `max_walkable - 1`.
    [[nodiscard]] int steps() const { return bits_ >> 4U; }
    [[nodiscard]] bool exists() const { return bits_ != none; }

    /// A bit for each direction in which one begins, if there is any way.
    [[nodiscard]] unsigned exits() const { return bits_ & 15U; }

    // These two have no branch, which could not be predicted.
    [[nodiscard]] Way only_if(bool is_wanted) const {
        return Way{static_cast<std::uint16_t>(bits_ | (unsigned{is_wanted} - 1U))};
    }
    void take_if_shorter(Way other) { bits_ = std::min(bits_, other.bits_); }

private:
    explicit Way(std::uint16_t bits) : bits_(bits) {}

    static constexpr std::uint16_t none = 0xFFFF;
    std::uint16_t bits_ = none;
};

/// A submarine's ways between all tiles of a maze, by `Maze::number`. Each row is worked out when
/// it is first asked for. All games on that maze share the table, on any thread.
class PathTable {
public:
    struct Row {
        std::vector<Way> to;
        std::vector<std::uint16_t>
            near_pearls; ///< The nearest other tiles that start with one, in order.
    };

    /// For `Level::lanes`.
    static std::shared_ptr<PathTable const> of(State const& state, Level const& level);

    PathTable(Level level, Maze const& maze);

    [[nodiscard]] Maze const& maze() const { return maze_; }

    [[nodiscard]] Row const& from(int tile) const {
        if (!rows_[tile].is_filled.load(std::memory_order_acquire)) [[unlikely]]
            fill(tile);
        return rows_[tile].row;
    }

    DotSet pearls;
    std::vector<int> flares;
    std::vector<int> keys;
    std::vector<int> buoys;

private:
    struct alignas(64) LazyRow {
        Row row;
        std::atomic<bool> is_filled = false;
    };

    void fill(int tile) const;

    Level level_; ///< It holds on to the maze, so that no other can have that address.
    Maze const& maze_;
    mutable std::vector<LazyRow> rows_;
    mutable std::mutex filling_;
};

} // namespace ghostreef
