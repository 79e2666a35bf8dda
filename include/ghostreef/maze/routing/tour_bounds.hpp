#pragma once

#include "ghostreef/maze/model/maze.hpp"

#include <algorithm>
#include <span>

namespace ghostreef {

/// Lower bounds on the tiles that must be crossed, from edge to edge, to take a maze's pickups. A
/// pickup is taken on entering its tile, and ways lead through gates. Keys count as stops beside
/// the dots if a dot lies behind a gate.
struct TourBounds {
    int nearest_flare = 0;
    int furthest_dot = 0;
    int furthest_stop = 0;
    int all_stops = 0; ///< In all, over any number of trips from the starts.
    int dead_ends =
        0; ///< Tiles that are the only way to a stop, and to the rest of the maze from it.

    /// A dead end is crossed out again too, unless a trip ends in it. The last ends on a dot.
    [[nodiscard]] int in_trips(int trips) const {
        return std::max(all_stops, 2 * dead_ends - (trips - 1) * furthest_stop - furthest_dot);
    }
};

TourBounds tour_bounds(Maze const& maze, std::span<Spot const> starts);

} // namespace ghostreef
