#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/view/hud/touch_bar.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screen.hpp"

#include <vector>

namespace ghostreef {

/// With the names of their keys, or of a pad's buttons.
std::vector<KeyHint> labelled(std::vector<Hint> const& hints, Controls const& controls);

/// Those that a finger needs. The way out comes last.
std::vector<TouchHint> for_touch(std::vector<Hint> const& hints);

} // namespace ghostreef
