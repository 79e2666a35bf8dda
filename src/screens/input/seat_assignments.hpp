#pragma once

#include "ghostreef/game/seating.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/platform/device.hpp"

#include <array>

namespace ghostreef {

/// Who has taken a seat on the join screen: a person with a device, the pilot, or nobody.
struct SeatAssignment {
    Device device = Device::none;
    bool is_pilot = false;
    PilotName strength = PilotName::search; ///< Of the pilot.

    [[nodiscard]] constexpr bool is_person() const { return device != Device::none; }
    [[nodiscard]] constexpr bool is_anyone() const { return is_person() || is_pilot; }
};

/// Who sits where. It outlasts a game, so that two who play on are not asked again.
using SeatAssignments = std::array<SeatAssignment, most_seats>;

} // namespace ghostreef
