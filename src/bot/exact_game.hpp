#pragma once

#include "ghostreef/session/game_run.hpp"

namespace ghostreef {

// The game as a bot gets it after `exact`: all but its chance and the others' intentions.

/// Without its seed. Where that makes the mazes, it is a game of the present map alone.
GameSetup setup_for_bot(GameRun const& run);

/// Without the generator, and the keys and queued turns of other seats.
State state_for_bot(State state, int seat);

} // namespace ghostreef
