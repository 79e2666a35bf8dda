#pragma once

#include "dice.hpp"
#include "packing.hpp"

#include <optional>

namespace ghostreef {

/// Fills the well with pieces that can each fall to their place. Empty if that takes too many
/// tries: a fresh start is quicker than digging down to a mistake near the bottom.
std::optional<Packing> pack_well(Blueprint blueprint, Dice& dice);

} // namespace ghostreef
