#pragma once

#include "ghostreef/game/state.hpp"

#include <algorithm>

namespace ghostreef {

// Amounts as numbers from 0 to 1.

constexpr float share(int amount, int full) {
    return static_cast<float>(std::min(amount, full)) / static_cast<float>(full);
}

constexpr float timer_share(Ticks left) {
    return share(left, 20 * ticks_per_second);
}

constexpr float lamp_share(Lamp const& lamp) {
    return share(lamp.charge, Lamp::most_charge);
}

} // namespace ghostreef
