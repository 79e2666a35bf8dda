#pragma once

#include "ghostreef/maze/model/graph.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ghostreef {

/// Which way is shortest from every tile to every other, for one who reverses only in a dead end.
/// It holds a tile's best and second-best exit in four bits. Tiles go by their `Maze::number`.
class RouteTable {
public:
    explicit RouteTable(Graph const& graph);

    /// `allowed` lacks one of the tile's exits at most. Ties go up, left, down, right, and so does
    /// the choice where no exit leads to the target.
    [[nodiscard]] Direction best_exit(int tile, DirectionSet allowed, int target) const {
        unsigned const choices = choices_[target * row_bytes_ + tile / 2] >> (tile % 2 * 4);
        for (unsigned const choice : {choices & 3U, choices >> 2U & 3U}) {
            if (allowed.contains(all_directions[choice])) return all_directions[choice];
        }
        return allowed[0];
    }

    [[nodiscard]] std::size_t bytes() const { return choices_.size(); }

private:
    std::size_t row_bytes_;
    std::vector<std::uint8_t> choices_; ///< A row of all tiles for each target.
};

} // namespace ghostreef
