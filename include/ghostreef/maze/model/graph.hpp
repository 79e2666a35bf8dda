#pragma once

#include "ghostreef/maze/model/direction.hpp"
#include "ghostreef/search/breadth_first.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace ghostreef {

/// The steps that can be taken between tiles, which go by their `Maze::number`. It is directed: a
/// step need not have one back, and a tile need not be in reach of every other.
class Graph {
public:
    static constexpr int nowhere = -1;

    Graph() = default;
    explicit Graph(int tiles) : next_(tiles, no_steps), previous_(tiles, no_steps) {}

    /// At most one step leaves a tile each way, and at most one arrives.
    void connect(int from, Direction way, int to) {
        next_[from][index_of(way)] = static_cast<std::int16_t>(to);
        previous_[to][index_of(way)] = static_cast<std::int16_t>(from);
    }

    [[nodiscard]] int size() const { return static_cast<int>(next_.size()); }
    [[nodiscard]] int next(int tile, Direction way) const { return next_[tile][index_of(way)]; }

    /// Where one who arrives at `tile` moving `heading` has come from.
    [[nodiscard]] int previous(int tile, Direction heading) const {
        return previous_[tile][index_of(heading)];
    }

    /// For each tile, the fewest steps from `tile` to it, or from it to `tile`; or `unreachable`.
    [[nodiscard]] std::vector<int> steps_from(int tile) const { return flood(next_, tile); }
    [[nodiscard]] std::vector<int> steps_to(int tile) const { return flood(previous_, tile); }

private:
    using Steps = std::array<std::int16_t, 4>;
    static constexpr Steps no_steps{nowhere, nowhere, nowhere, nowhere};

    static std::vector<int> flood(std::vector<Steps> const& links, int start);

    std::vector<Steps> next_;
    std::vector<Steps> previous_;
};

} // namespace ghostreef
