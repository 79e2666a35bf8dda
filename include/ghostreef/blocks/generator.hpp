#pragma once

#include "ghostreef/blocks/drop.hpp"
#include "ghostreef/blocks/well_layout.hpp"
#include "ghostreef/maze/map.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

/// A rectangle of wall tiles.
struct WallRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct DroppedPiece {
    int kind = 0; ///< The same for pieces of the same shape, from 0 up.
    /// Its cells about the pivot at rotation 0. `cell_in_pose` places them in the well.
    std::vector<Tile> shape;
    /// From its spawn above the well, where y is negative, to its rest. From each to the next it
    /// slides, falls or makes one quarter turn.
    std::vector<PiecePose> waypoints;
    std::vector<WallRect> walls; ///< What it becomes.
};

/// A maze, and all that is needed to show it being built.
///
/// Poses are in cells of the well, which `layout` turns into tiles. Rectangles are in tiles: they
/// never overlap, and together they are exactly the walls of the left half, x from 0 to 13. The
/// right half is its mirror image, tile x going to 27 - x.
struct GeneratedMaze {
    Map map;
    WellLayout layout;
    std::vector<DroppedPiece> pieces; ///< In dropping order.
    std::vector<WallRect> house_walls;
    std::vector<WallRect> outer_walls;
};

/// The same maze for the same seed on every machine. It passes the map checks without a warning.
GeneratedMaze generate_maze(std::uint64_t seed);

/// Whether the map is just as `generate_maze` makes it for the seed in its name.
bool is_generated(Map const& map);

} // namespace ghostreef
