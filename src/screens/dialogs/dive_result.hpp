#pragma once

#include "echoes/makers_times.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "saving/active_game.hpp"

namespace ghostreef {

/// The picture of a dive that is won: its stars arrive one by one, over its time against par.
/// Copies of it share their progress.
SidePicture dive_result_of(ActiveGame const& game, std::optional<MakersTime> makers, Mixer& mixer);

} // namespace ghostreef
