#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ghostreef {

/// The ticks for which each of `Gear::fittings` is still lit, having acted.
using FittingPulses = std::array<Ticks, max_fittings + 1>;
inline constexpr Ticks pulse_time = 30;

struct ShownFitting {
    Emblem look = 0;
    Ticks pulse = 0;
    bool is_ready = true; ///< It is not resting, and the lamp can pay for it.
};

/// A long ghost that is the goal.
struct Prey {
    int pieces = 0;
    int length = 0;
    int phase = 0; ///< From 1.
    int phases = 0;
};

/// What the band over the maze shows of a level's rules and gear.
struct HudDetails {
    HullShape shape = HullShape::minnow;
    std::optional<ShownFitting> tool{};
    std::vector<ShownFitting> passives{};
    std::optional<Prey> prey{};
    bool last_dot_pays = false;
    bool is_haul = false; ///< The score is yet to be banked.
};

HudDetails hud_details_of(State const& state, Level const& level, FittingPulses const& pulses = {});

} // namespace ghostreef
