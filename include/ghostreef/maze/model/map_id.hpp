#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <string>

namespace ghostreef {

/// A signature of a map's grid and the keys that bear on play, but not of its name, look or
/// spelling. Players' records are filed under it, so a new value is added at the end, and only
/// where it differs from its default.
std::string map_id(Map const& map);

} // namespace ghostreef
