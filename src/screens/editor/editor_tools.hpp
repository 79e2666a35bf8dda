#pragma once

#include "ghostreef/maze/draft.hpp"
#include "ghostreef/screens/next.hpp"

#include <vector>

namespace ghostreef {

/// The menu rows that change a map as a whole: its name, author, colour, size and fuse.
std::vector<MenuItem> map_property_items(Draft& draft);

} // namespace ghostreef
