#pragma once

#include "ghostreef/maze/model/tile.hpp"

#include <vector>

namespace ghostreef {

struct PieceKind {
    std::vector<Tile> shape; ///< About the pivot, lying flat.
    int rotations;           ///< How many of the four look different.
    int weight;              ///< How eagerly each of them is tried.
    int most_in_tall;        ///< How many may stand free of the outer wall in half a tall maze.
    int most_in_reef;
};

std::vector<PieceKind> const& piece_kinds();

} // namespace ghostreef
