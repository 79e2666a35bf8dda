#pragma once

#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/screens/next.hpp"

namespace ghostreef {

/// Asks how many of each ghost in the cast are to play on the map.
Ask line_up_dialog(Draft& draft, Rules const& rules, int level);

} // namespace ghostreef
