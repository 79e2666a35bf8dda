#pragma once

#include "dialogs/dive_result.hpp"
#include "dialogs/game_dialogs.hpp"
#include "play/packed_dive.hpp"

namespace ghostreef {

// `place` is none for a continued dive whose pack is gone.

/// Leaves a dive for its chart.
Next leave_dive(std::optional<PackedDive> const& place);
MenuItem to_the_chart(std::optional<PackedDive> const& place);

Ask dive_pause_dialog(ActiveGame& game, GameActions const& actions,
                      std::optional<PackedDive> const& place);
Ask won_dialog(ActiveGame const& game, GameActions const& actions,
               std::optional<PackedDive> const& place, DiveResult& result, Mixer& mixer);
Ask lost_dialog(ActiveGame const& game, GameActions const& actions,
                std::optional<PackedDive> const& place);

} // namespace ghostreef
