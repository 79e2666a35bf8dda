#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/platform/mixer.hpp"

#include <vector>

namespace ghostreef {

/// The sounds that start in a tick.
std::vector<Sound> sounds_of(State const& state, Events const& events);

/// The background for a state: a siren, fright or eyes, with the rush and the anger on top.
Mixer::Loops loops_of(State const& state, Level const& level);

} // namespace ghostreef
