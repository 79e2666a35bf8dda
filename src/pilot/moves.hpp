#pragma once

#include "pacman/game/step.hpp"

namespace pacman {

// A move is one direction, wanted for one beat: about the time that Pac-Man takes for a tile.

Ticks beat_length(Level const& level);

/// The exits of the next centre, or on into a dead end. The way back turns him round at once.
DirectionSet moves_from(Pacman const& pacman, Maze const& maze);

/// The keys that take him that way as soon as he can, whatever turn was queued before.
Input keys_for(Pacman const& pacman, Direction move);

/// Whether the next tick is one of play, not of a pause.
bool plays_next_tick(State const& state, Level const& level);

/// Plays one tick on a copy of the state, and skips the pause that follows eating a ghost.
Events imagine_tick(State& state, Level const& level, Direction move);

} // namespace pacman
