#pragma once

#include "ghostreef/game/step.hpp"

#include <limits>

namespace ghostreef {

// A move is one direction, wanted for one beat: about the time that the player takes for a tile.

Ticks beat_length(Level const& level);

/// Whether the next centre is a whirlpool's. To turn back now is not to leave its twin that way.
bool nears_whirlpool(Player const& player, Maze const& maze);

/// Where the player next chooses its way. Just out of a whirlpool that is still the whirlpool,
/// since only then can it be left backwards.
Tile tile_to_steer_from(Player const& player, Level const& level);

/// The player's tile, or the twin of the whirlpool that it is sinking into.
Tile whereabouts(Player const& player, Maze const& maze);

/// The exits of the next centre, or on into a dead end. The way back turns it round at once.
DirectionSet moves_from(Player const& player, Maze const& maze);

/// Those of `moves_from` that a search tries after so many beats.
DirectionSet moves_worth_trying(State const& state, Level const& level, int beats);

/// The keys that take the player that way as soon as it can, whatever turn was queued before.
/// One who is sinking into a whirlpool turns back on the other side, if there is a way.
Input keys_for(Player const& player, Maze const& maze, Direction move);

/// Whether a ghost turns at random though it is deadly.
bool wanders(State const& state, Level const& level, Ghost const& ghost);

/// In a pilot's own copy of the state: to the search, a ghost that it does not mind is as harmless
/// as a stunned one.
inline void put_out_of_mind(Ghost& ghost) {
    if (ghost.is_deadly()) ghost.stun = std::numeric_limits<std::uint8_t>::max();
}

/// Plays one tick on a copy of the state, and skips the pause that follows eating a ghost.
Events imagine_tick(State& state, Level const& level, Direction move);

} // namespace ghostreef
