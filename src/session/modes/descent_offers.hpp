#pragma once

#include "ghostreef/game/rules.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace ghostreef {

/// What the two shafts of each reef offer. It is all dealt before the run begins, so that no choice
/// changes what comes later, and no passive is offered twice.
std::vector<std::array<ShaftOffer, 2>> deal_offers(Rules const& rules, DescentRules const& descent,
                                                   Submarine const& submarine, std::uint64_t seed);

} // namespace ghostreef
