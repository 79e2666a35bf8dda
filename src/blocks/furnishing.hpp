#pragma once

#include "blueprint.hpp"
#include "pacman/maze/map.hpp"

namespace pacman {

/// The whole maze from the walls of its left half, with dots, tunnels, door and starts.
Grid<Cell> furnish(Grid<int> const& walls, Blueprint const& blueprint);

} // namespace pacman
