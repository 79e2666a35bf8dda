#pragma once

#include "ghostreef/maze/maze.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ghostreef {

/// The fewest steps from every (tile, heading) to every tile, for one who reverses only in a
/// dead end. Tiles are given by their `Maze::number`.
class RouteTable {
public:
    explicit RouteTable(Maze const& maze);

    /// For one who has just arrived at `from`, moving `heading`.
    [[nodiscard]] int steps(int from, Direction heading, int target) const {
        return steps_[target * row_size_ + state(from, heading)];
    }

    [[nodiscard]] std::size_t bytes() const { return steps_.size() * sizeof(std::uint16_t); }

private:
    static constexpr int state(int number, Direction heading) {
        return number * 4 + index_of(heading);
    }

    std::size_t row_size_;
    std::vector<std::uint16_t> steps_; ///< A row of all states for each target.
};

} // namespace ghostreef
