#pragma once

#include "ghostreef/maze/routing/target_search.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace ghostreef {

/// No limit on a desktop. In a browser, filling a larger table at once would freeze the page.
int most_tiles_filled_at_once();

/// Which way is shortest from every tile to every other, for one who reverses only in a dead end.
/// It holds a tile's best and second-best exit in four bits. Tiles go by their `Maze::number`.
class RouteTable {
public:
    /// With more than `most_tiles`, each target's row is filled when it is first asked for, and
    /// threads must not share the table.
    explicit RouteTable(Graph const& graph, int most_tiles = most_tiles_filled_at_once());

    /// `allowed` lacks one of the tile's exits at most. Ties go up, left, down, right, and so does
    /// the choice where no exit leads to the target.
    [[nodiscard]] Direction best_exit(int tile, DirectionSet allowed, int target) const {
        if (unfilled_) [[unlikely]]
            fill_if_empty(target);
        unsigned const choices = choices_[target * row_bytes_ + tile / 2] >> (tile % 2 * 4);
        for (unsigned const choice : {choices & 3U, choices >> 2U & 3U}) {
            if (allowed.contains(all_directions[choice])) return all_directions[choice];
        }
        return allowed[0];
    }

    [[nodiscard]] std::size_t bytes() const { return choices_.size(); }

private:
    struct Unfilled {
        TargetSearch search;
        std::vector<bool> rows;
    };

    void fill_row(TargetSearch& search, int target) const;
    void fill_if_empty(int target) const;

    std::size_t row_bytes_;
    mutable std::vector<std::uint8_t> choices_; ///< A row of all tiles for each target.
    std::unique_ptr<Unfilled> unfilled_;
};

} // namespace ghostreef
