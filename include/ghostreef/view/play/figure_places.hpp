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

/// Whether a submarine is shown dented. A lost life that is nobody's fault, as when the air runs
/// out, sinks all, and a cleared maze saves all.
constexpr bool is_down(State const& state, Player const& submarine) {
    if (submarine.disabled > 0) return state.phase != Phase::cleared;
    return state.phase == Phase::dying && state.life.player.disabled == 0 &&
           state.life.mate.disabled == 0;
}

/// The ticks that a flare is still shown to burn. A lost hull or a cleared maze puts it out.
constexpr Ticks flare_left(State const& state) {
    return state.phase >= Phase::dying ? 0 : state.life.fright;
}

/// The ghost that a hunter steers, if there is one.
Ghost const* steered_ghost(State const& state);

/// Where a seat's eyes are: on its submarine or its ghost. A hunter with none watches the diver.
Position place_of_seat(State const& state, int seat);

/// Of those under way, as the crow flies.
Player const& nearest_submarine(State const& state, Maze const& maze, Position to);

} // namespace ghostreef
