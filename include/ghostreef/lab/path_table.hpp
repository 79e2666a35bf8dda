#pragma once

#include "ghostreef/game/level.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace ghostreef {

/// The shortest ways from one tile to another.
class Way {
public:
    static constexpr int no_steps = max_walkable - 1; ///< The steps where there is none.

    Way() = default;
    Way(int steps, unsigned exits) : bits_(static_cast<std::uint16_t>(steps << 4U | exits)) {}

    [[nodiscard]] int steps() const { return bits_ >> 4U; }
    [[nodiscard]] bool exists() const { return bits_ != no_steps << 4U; }

    /// A bit for each direction in which one begins.
    [[nodiscard]] unsigned exits() const { return bits_ & 15U; }

private:
    std::uint16_t bits_ = no_steps << 4U;
};

/// A submarine's ways between all tiles of a maze, by `Maze::number`. Each row is worked out when
/// it is first asked for. All games on that maze share the table, on any thread.
class PathTable {
public:
    struct Row {
        std::vector<Way> to;
        std::vector<std::uint16_t> nearby; ///< Some of the other tiles, the nearest first.
    };

    /// For `Level::lanes`.
    static std::shared_ptr<PathTable const> of(State const& state, Level const& level);

    PathTable(Level level, Maze const& maze);
    ~PathTable();
    PathTable(PathTable const&) = delete;
    PathTable& operator=(PathTable const&) = delete;

    [[nodiscard]] Maze const& maze() const { return maze_; }

    [[nodiscard]] Row const& from(int tile) const {
        Row const* const row = rows_[tile].load(std::memory_order_acquire);
        return row != nullptr ? *row : fill(tile);
    }

    DotSet pearls;
    std::vector<int> flares;
    std::vector<int> keys;
    std::vector<int> buoys;

private:
    Row const& fill(int tile) const;

    Level level_; ///< It holds on to the maze, so that no other can have that address.
    Maze const& maze_;
    mutable std::vector<std::atomic<Row const*>> rows_;
};

} // namespace ghostreef
