#pragma once

#include "ghostreef/maze/tile.hpp"

#include <vector>

namespace ghostreef {

struct PieceKind {
    std::vector<Tile> shape; ///< About the pivot, lying flat.
    int rotations;           ///< How many of the four look different.
    int weight;              ///< How eagerly each of them is tried.
    int most;                ///< How many may stand free of the outer wall in half a maze.
};

std::vector<PieceKind> const& piece_kinds();

} // namespace ghostreef
