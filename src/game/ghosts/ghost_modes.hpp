#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <cstdint>

namespace ghostreef {

/// Everything that can change a ghost's mode or house state.
enum class Cue : std::uint8_t {
    called,        ///< Its time in the house is up.
    door_is_clear, ///< It is next, and nobody else is on the way out.
    set_loose,     ///< It is in the corridors: at the start, out of the door, or after a rest.
    wave_changed,
    mood_changed, ///< It is roused or calmed, or the lamp or the shafts have changed.
    power_dot,
    fright_over,
    caught,
    bitten_bare, ///< A long one has lost its body, and has a phase to come.
    reached_door,
    reached_hall,
    reached_start, ///< Eaten, on a map without a house.
};

/// The state machine of every ghost. All timers are already up to date.
void react(Ghost& ghost, Cue cue, Life const& life, Level const& level);

void cue_all(Life& life, Level const& level, Cue cue);

} // namespace ghostreef
