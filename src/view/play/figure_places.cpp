#include "ghostreef/view/play/figure_places.hpp"

#include <utility>

namespace ghostreef {

Ghost const* steered_ghost(State const& state) {
    Life const& life = state.life;
    return life.ghost_control.slot ? &life.ghost_slots[*life.ghost_control.slot] : nullptr;
}

Position place_of_seat(State const& state, int seat) {
    if (state.has_mate()) return state.life.submarine(seat).position;
    Ghost const* const ghost = seat == state.diver ? nullptr : steered_ghost(state);
    return ghost != nullptr ? ghost->position : state.life.player.position;
}

Player const& nearest_submarine(State const& state, Maze const& maze, Position to) {
    Life const& life = state.life;
    if (!state.has_mate()) return life.player;
    auto const remoteness = [&](Player const& submarine) {
        Position const gap = gap_between(submarine.position, to, maze);
        return std::pair{submarine.disabled, std::abs(gap.x) + std::abs(gap.y)};
    };
    return remoteness(life.mate) < remoteness(life.player) ? life.mate : life.player;
}

} // namespace ghostreef
