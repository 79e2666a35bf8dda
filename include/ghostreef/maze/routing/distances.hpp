#pragma once

#include "ghostreef/maze/model/maze.hpp"
#include "ghostreef/maze/routing/target_search.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace ghostreef {

// Tiles go by their `Maze::number`. Where there is no way, the steps are `no_way`.

/// The steps from everywhere to one tile, for a ghost: it reverses only in a dead end.
class GhostStepsTo {
public:
    GhostStepsTo() = default;
    GhostStepsTo(Maze const& maze, TargetSearch& search, int target);

    /// For one that has just arrived at `tile`, moving `heading`.
    [[nodiscard]] int from(int tile, Direction heading) const {
        return steps_[tile * 4 + index_of(heading)];
    }

private:
    std::vector<std::uint16_t> steps_;
};

/// The steps from a ghost that has just arrived at `tile`, moving `heading`, to each tile.
std::vector<int> ghost_steps_from(Maze const& maze, int tile, Direction heading);

/// Distances, worked out a row at a time as they are asked for. It keeps the rows that fit in a few
/// megabytes, which on an ordinary map is all of them. It is not for sharing between threads.
class Distances {
public:
    /// The maze must outlive it.
    explicit Distances(Maze const& maze);

    /// To each tile for the player, who may reverse. It holds until the next call.
    std::span<std::uint16_t const> player_steps_from(int tile);

    int ghost_steps(int from, Direction heading, int target);

private:
    template <class Row>
    struct Kept {
        int tile = Graph::nowhere;
        Row row;
    };

    Maze const& maze_;
    TargetSearch search_;
    // A tile's row has one place that it can be in, and shares that with others on a large map.
    std::vector<Kept<std::vector<std::uint16_t>>> from_player_;
    std::vector<Kept<GhostStepsTo>> to_target_;
};

} // namespace ghostreef
