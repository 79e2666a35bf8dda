#pragma once

#include "packing.hpp"

#include <vector>

// What the styles of both shapes ask about a piece that has just been added.
namespace ghostreef {

bool covers(Placement const& piece, Tile cell);

/// Side to side, or corner to corner.
bool touch(std::vector<Tile> const& cells, std::vector<Tile> const& others);

/// An anchored piece takes every cell with its letter, and touches the outer wall nowhere else.
bool keeps_to_marks(Placement const& piece, Blueprint const& blueprint);

/// Between two anchored pieces a corridor is the only way into the pocket behind them, and one
/// ghost can seal it. Only a tunnel, which has another end, may run there.
bool leaves_no_pocket(Placement const& piece, Packing const& packing);

/// How many of its kind stand free of the outer wall, itself included.
int free_pieces_like(Placement const& piece, Packing const& packing);

/// Three pieces alike, one on top of another, look like shelves.
bool is_third_shelf(Placement const& piece, Packing const& packing);

/// The longest straight seam so far that runs right, or down, in cells.
int longest_seam(Packing const& packing, Direction along);

} // namespace ghostreef
