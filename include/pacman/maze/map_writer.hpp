#pragma once

#include "pacman/maze/map.hpp"

#include <string>

namespace pacman {

/// The text of a file that reads as `map`. The format cannot hold a top row without a wall or dot.
std::string write_map(Map const& map);

} // namespace pacman
