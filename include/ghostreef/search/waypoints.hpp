#pragma once

#include "ghostreef/search/shortest_path.hpp"

#include <cstddef>
#include <functional>
#include <vector>

namespace ghostreef {

/// The path's first state, and the state at the end of each straight run.
/// `goes_straight(move, next_move)` says whether two moves belong to one run.
template <class Move, class GoesStraight = std::equal_to<>>
std::vector<int> waypoints_of(SearchPath<Move> const& path,
                              GoesStraight const& goes_straight = {}) {
    std::vector<int> waypoints{path.states.front()};
    for (std::size_t i = 1; i < path.states.size(); ++i) {
        bool const is_last = i == path.moves.size();
        if (is_last || !goes_straight(path.moves[i - 1], path.moves[i])) {
            waypoints.push_back(path.states[i]);
        }
    }
    return waypoints;
}

} // namespace ghostreef
