#pragma once

#include "blueprint.hpp"
#include "ghostreef/maze/map.hpp"

namespace ghostreef {

/// The whole maze from the walls of its left half, with dots, tunnels, door and starts.
Grid<Cell> furnish(Grid<int> const& walls, Blueprint const& blueprint);

} // namespace ghostreef
