#pragma once

#include "ghostreef/game/units.hpp"

#include <cstdint>

namespace ghostreef {

/// What shows for a sound that comes from somewhere in the maze.
struct Sign {
    enum class Kind : std::uint8_t { call, roused, salvage, flare, gate, shaft };

    Kind kind = Kind::call;
    int ghost = 0; ///< The slot of the one that calls or is roused.

    [[nodiscard]] constexpr bool is_of_ghost() const { return kind <= Kind::roused; }

    friend constexpr bool operator==(Sign, Sign) = default;
};

inline constexpr Ticks sign_time = 75;

} // namespace ghostreef
