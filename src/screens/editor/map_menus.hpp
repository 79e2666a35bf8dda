#pragma once

#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/screens/next.hpp"

#include <vector>

namespace ghostreef {

// The menu rows that change a map as a whole.

/// Its name, author, note, water, colour and size.
std::vector<MenuItem> look_items(Draft& draft);

/// Its goal, air, light, lamp, fittings and ghosts, or a puzzle's clock.
std::vector<MenuItem> challenge_items(Draft& draft, Rules const& rules, int level);

} // namespace ghostreef
