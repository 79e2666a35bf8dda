#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/bottles/time_tables.hpp"

namespace ghostreef {

/// A new game of this setup beside an echo, played from its pack if it has one.
Request race_of(GameSetup const& setup, std::optional<PlayDive> dive, std::optional<Rival> rival);

Rival rival_in(BottledGame const& game);
std::optional<PlayDive> dive_at(std::optional<DivePlace> const& place, Seating seating);

/// Why a bottle can only be watched. Empty if it can be raced.
std::string why_not_raced(BottledGame const& game, BottleMatch const& match);

/// Empty if it had none.
std::string aids_of(TimeEntry const& entry);

} // namespace ghostreef
