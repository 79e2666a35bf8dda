#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"
#include "ghostreef/pilot/distance_cache.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace ghostreef {

/// How much something matters to a pilot.
using Worth = std::int64_t;

/// One dot's. It is large so that a dot 4,000 tiles away still tells one tile from the next.
inline constexpr Worth dot_worth = Worth{1} << 26U;

/// What a bonus or a ghost is worth in dots. The limit keeps any prize far below a life.
constexpr int prize_in_dots(int points) {
    constexpr int points_per_dot = 6;
    constexpr int most_dots = 800;
    return std::min(points / points_per_dot, most_dots);
}

/// What the voters make of the player being on one tile.
struct Opinion {
    Worth dots = 0;   ///< Power dots and keys included. Never more than `dot_worth`.
    Worth prizes = 0; ///< Of bonus and frightened ghosts.
    Worth fear = 0;   ///< Of deadly ghosts.
    Worth rescue = 0; ///< Of a disabled partner, as if it were one dot.

    [[nodiscard]] constexpr Worth total() const {
        constexpr int partner_in_dots = 12;
        return dots + prizes + partner_in_dots * rescue - fear;
    }
};

Opinion opinion_of(State const& state, Level const& level, DistanceCache& cache, Tile tile);

/// The voters' pull in each direction from `tile`: how much better they like the neighbour than
/// the tile itself, with the strongest at 100 or -100. Walls have 0.
std::array<int, 4> pull_at(State const& state, Level const& level, DistanceCache& cache, Tile tile);

/// The winner of the vote: the way to leave the next centre, or the opposite of the player's
/// heading to turn back at once.
Direction elect(State const& state, Level const& level, DistanceCache& cache);

} // namespace ghostreef
