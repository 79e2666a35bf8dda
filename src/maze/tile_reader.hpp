#pragma once

#include "map_outline.hpp"

#include <optional>

namespace ghostreef {

/// The tiles that the outline's cells stand for, with short rows filled with floor. Each unknown
/// cell is an error that proposes a legend. Nothing, if not even the walls are known.
std::optional<Grid<Cell>> read_tiles(MapOutline const& outline, Findings& findings);

} // namespace ghostreef
