#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// Sets off each fitting that waits for this, has rested and can be paid for. Returns whether any
/// acted.
bool set_off(State& state, Level const& level, Trigger trigger, Player& submarine, Events& events);

/// Before anyone moves: the effects of fittings wear off, and a press uses the tool.
void run_fittings(State& state, Level const& level, Input const& diver, Input const& other,
                  Events& events);

/// Sets off what waits for a submarine to turn back, or to go through a passage.
void note_move(State& state, Level const& level, Actor before, Player& submarine, Events& events);

} // namespace ghostreef
