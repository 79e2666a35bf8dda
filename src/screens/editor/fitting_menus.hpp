#pragma once

#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/screens/next.hpp"

namespace ghostreef {

// The menu rows that equip a map's submarine. Each opens a dialog that shows what the rules have.

MenuItem lamp_item(Draft& draft, Rules const& rules);
MenuItem fittings_item(Draft& draft, Rules const& rules);

} // namespace ghostreef
