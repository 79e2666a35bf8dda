#pragma once

#include "pacman/maze/draft.hpp"
#include "pacman/screens/next.hpp"

#include <vector>

namespace pacman {

/// The menu rows that change a map as a whole: its name, author, colour, size and fuse.
std::vector<MenuItem> map_property_items(Draft& draft);

} // namespace pacman
