#pragma once

#include "format/cell_census.hpp"

namespace ghostreef {

/// The tiles that the outline's cells stand for, with short rows filled with floor. An unknown cell
/// is an error, and stands in as a wall on the edge and as floor elsewhere.
Grid<Cell> read_tiles(MapOutline const& outline, CellCensus const& census, Findings& findings);

} // namespace ghostreef
