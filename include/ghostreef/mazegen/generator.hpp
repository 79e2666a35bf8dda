#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "ghostreef/mazegen/drop.hpp"
#include "ghostreef/mazegen/maze_shape.hpp"
#include "ghostreef/mazegen/well_layout.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

struct DroppedPiece {
    /// Its cells about the pivot at rotation 0. `cell_in_pose` places them in the well.
    std::vector<Tile> shape;
    /// From its spawn above the well, where y is negative, to its rest. From each to the next it
    /// slides, falls or makes one quarter turn.
    std::vector<PiecePose> waypoints;
    std::vector<Tile> walls; ///< The tiles that it becomes.
};

/// A maze, and all that is needed to show it being built.
///
/// Poses are in cells of the well, which `layout` turns into tiles. The pieces become every wall
/// but the outer one and the house's. If the layout is mirrored, each has a twin on the right.
struct GeneratedMaze {
    Map map;
    WellLayout layout;
    std::vector<Tile> house_cells;    ///< Filled before the first piece falls.
    std::vector<DroppedPiece> pieces; ///< In dropping order.
};

/// The same maze for the same seed on every machine. It passes the map checks without a warning.
GeneratedMaze generate_maze(std::uint64_t seed, MazeShape shape = MazeShape::tall);

/// Whether the map is just as `generate_maze` makes it, or made it in release 1, for the shape and
/// seed in its name.
bool is_generated(Map const& map);

} // namespace ghostreef
