#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <span>

namespace ghostreef {

// How ghosts move. The game, the minds overlay and the pilots all walk them by these.

/// Moves an actor `distance` along the corridors. On each centre that it would pass,
/// `at_centre(distance_left)` sets its heading, or returns false to stop it there.
template <class AtCentre>
void walk(Actor& actor, Units distance, Maze const& maze, AtCentre const& at_centre) {
    for (Units ahead = distance_to_choice(actor); ahead <= distance; ahead = tile_units) {
        if (ahead > 0) {
            actor.position = moved(actor.position, actor.heading, ahead, maze);
            go_through_whirlpool(actor, maze);
        }
        distance -= ahead;
        if (distance == 0 || !at_centre(distance)) return;
    }
    actor.position = moved(actor.position, actor.heading, distance, maze);
}

/// The distance that a roaming ghost covers in this tick.
Units ghost_speed(State const& state, Level const& level, Ghost const& ghost);

/// How a ghost goes on from here, on a plain level with no hunter and no sonar. One that waits for
/// something has no room.
Stride ghost_stride(State const& state, Level const& level, Ghost const& ghost);

/// Moves ghosts by one tick, unless a sonar holds them. They need not be the state's own.
void move_ghosts(State& state, Level const& level, std::span<Ghost> ghosts,
                 GhostOrders orders = {});

} // namespace ghostreef
