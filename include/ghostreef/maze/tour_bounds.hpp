#pragma once

#include "ghostreef/maze/maze.hpp"

#include <span>

namespace ghostreef {

/// Lower bounds on the tiles that must be crossed, from edge to edge, to take a maze's pickups. A
/// pickup is taken on entering its tile, and gates count as open.
struct TourBounds {
    int nearest_flare = 0;
    int furthest_dot = 0;
    int all_dots = 0; ///< In all, over any number of trips from the starts.
};

TourBounds tour_bounds(Maze const& maze, std::span<Spot const> starts);

} // namespace ghostreef
