#pragma once

#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// Whose craft `life.submarine(index)` is. In a Hunt each dives in their own.
constexpr int owner_of(State const& state, int index) {
    return state.has_hunter() ? state.diver : index;
}

constexpr int hunter_of(State const& state) {
    return 1 - state.diver;
}

/// The ghost that a hunter steers, if there is one.
Ghost const* steered_ghost(State const& state);

/// Where a seat's eyes are: on its submarine or its ghost. A hunter with none watches the diver.
Position place_of_seat(State const& state, int seat);

/// Of those under way, as the crow flies.
Player const& nearest_submarine(State const& state, Maze const& maze, Position to);

} // namespace ghostreef
