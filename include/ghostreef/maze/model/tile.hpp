#pragma once

#include "ghostreef/maze/model/direction.hpp"

namespace ghostreef {

/// x runs right and y down from the top left. A tile may lie outside the map, as targets do.
struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
};

/// The way `tiles` steps in a direction lead.
constexpr Tile offset(Direction direction, int tiles = 1) {
    int const signed_tiles = index_of(direction) < 2 ? -tiles : tiles;
    return is_horizontal(direction) ? Tile{signed_tiles, 0} : Tile{0, signed_tiles};
}

constexpr int squared_distance(Tile a, Tile b) {
    Tile const gap = a - b;
    return gap.x * gap.x + gap.y * gap.y;
}

/// The point halfway between two neighbouring tiles, or one tile's centre when they are the same.
struct Spot {
    Tile first;
    Tile second;

    friend constexpr bool operator==(Spot, Spot) = default;
};

} // namespace ghostreef
