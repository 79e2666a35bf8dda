#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <string>
#include <string_view>

namespace ghostreef {

/// The text of a file that reads as `map`. The format cannot hold a top row that has no wall or
/// dot, unless it has floor and is three tiles wide or more.
std::string write_map(Map const& map);

/// The file `original`, which reads as `before`, changed to read as `after`. Its comments, title
/// and untouched keys stay as they are.
std::string rewrite_map(std::string_view original, Map const& before, Map const& after);

} // namespace ghostreef
