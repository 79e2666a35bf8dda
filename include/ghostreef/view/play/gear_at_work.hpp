#pragma once

#include "ghostreef/game/step.hpp"

#include <bitset>
#include <vector>

namespace ghostreef {

/// By `Gear::fittings`.
using FittingSet = std::bitset<max_fittings + 1>;

/// Those whose traits have made a difference between two ticks. One that always does counts as
/// play begins.
FittingSet traits_at_work(State const& before, State const& now, Level const& level);

/// The pearls that a magnet has taken between two ticks.
std::vector<Tile> pearls_drawn_in(State const& before, State const& now, Maze const& maze);

/// Whether the ghosts pass through it without a shield.
bool is_hidden_in_kelp(Player submarine, Level const& level);

/// Whether a heavy wake holds it back.
bool is_dragged(State const& state, Level const& level, Ghost const& ghost);

} // namespace ghostreef
