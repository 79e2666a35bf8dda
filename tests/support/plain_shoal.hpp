#pragma once

#include "ghostreef/game/shoal.hpp"

namespace ghostreef {

/// The net round one submarine, if all ghosts are in the shoal. It walks tile by tile and searches
/// afresh for each ghost, and takes from `Corridors` only which tiles are junctions.
std::vector<Knot> net_by_search(State const& state, Level const& level);

} // namespace ghostreef
