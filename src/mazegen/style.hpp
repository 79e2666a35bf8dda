#pragma once

#include "packing.hpp"

#include <vector>

// What the styles of both shapes ask about a piece that has just been added.
namespace ghostreef {

bool covers(Placement const& piece, Tile cell);

/// Side to side, or corner to corner.
bool touch(std::vector<Tile> const& cells, std::vector<Tile> const& others);

/// The rules that both shapes have. At most `most_alike` of a kind may stand free of the outer
/// wall.
bool has_common_style(Placement const& piece, Packing const& packing, int most_alike);

/// The longest straight seam so far that runs right, or down, in cells.
int longest_seam(Packing const& packing, Direction along);

} // namespace ghostreef
