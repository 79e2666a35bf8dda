#pragma once

#include "dice.hpp"
#include "packing.hpp"

#include <optional>

namespace ghostreef {

/// Whether the piece last added may stay.
using StyleRule = bool (*)(Packing const& packing);

/// Fills the well with pieces that can each fall to their place. Empty if that takes too many
/// tries: a fresh start is quicker than digging down to a mistake near the bottom.
std::optional<Packing> pack_well(Blueprint blueprint, StyleRule has_style, Dice& dice);

} // namespace ghostreef
