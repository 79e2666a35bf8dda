#pragma once

#include "ghostreef/maze/model/tile.hpp"

namespace ghostreef {

using Ticks = int;
inline constexpr Ticks ticks_per_second = 60;

/// Returns whether the timer ran out in this tick.
template <class Timer>
constexpr bool count_down(Timer& timer) {
    if (timer == 0) return false;
    --timer;
    return timer == 0;
}

/// Distance is counted in units. With 640 to a tile, a speed of N% is exactly N units a tick.
using Units = int;
inline constexpr Units tile_units = 640;
inline constexpr Units half_tile = tile_units / 2;

/// In units from the centre of the top left tile, so never below `-half_tile`.
struct Position {
    Units x = 0;
    Units y = 0;

    friend constexpr bool operator==(Position, Position) = default;
};

constexpr Position centre_of(Tile tile) {
    return {tile.x * tile_units, tile.y * tile_units};
}

constexpr Position centre_of(Spot spot) {
    return {(spot.first.x + spot.second.x) * half_tile, (spot.first.y + spot.second.y) * half_tile};
}

/// The tile whose centre is nearest.
constexpr Tile tile_at(Position position) {
    // Unsigned division is the quicker, and this runs many times a tick.
    auto const nearest = [](Units along) {
        return static_cast<int>(static_cast<unsigned>(along + half_tile) / tile_units);
    };
    return {nearest(position.x), nearest(position.y)};
}

} // namespace ghostreef
