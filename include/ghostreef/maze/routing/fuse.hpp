#pragma once

#include "ghostreef/maze/model/maze.hpp"

#include <optional>

namespace ghostreef {

/// The fewest steps from `start`, with a full fuse, to an exit before the fuse burns out, if there
/// is a way. The grid may be of any size, and its edges wrap.
std::optional<int> fewest_fuse_steps(Grid<Cell> const& cells, Tile start, int full_fuse);

/// The same for a puzzle's own start and fuse: its par.
std::optional<int> fewest_fuse_steps(Maze const& maze);

/// What is left of the fuse after a step onto `cell`. At 0 the mine explodes, even on a reset.
constexpr int fuse_after_step(int fuse, Cell cell, int full_fuse) {
    return cell == Cell::reset && fuse > 1 ? full_fuse : fuse - 1;
}

} // namespace ghostreef
