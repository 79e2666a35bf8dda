#pragma once

#include "ghostreef/pilot/voting/voters.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {

inline constexpr int life_in_dots = 24000;

/// The cost of meeting a ghost, by the beats of warning that the player will have had. Each of them
/// is one more chance to change the plan.
class FadingRisk {
public:
    /// A beat of warning leaves `percent` of the cost.
    explicit constexpr FadingRisk(int percent) {
        Worth cost = life_in_dots * dot_worth;
        for (Worth& entry : costs_) {
            entry = cost;
            cost = cost * percent / 100;
        }
    }

    [[nodiscard]] constexpr Worth after(int beats) const {
        return costs_[std::clamp(beats, 0, longest_warning)];
    }

private:
    static constexpr int longest_warning = 127;

    std::array<Worth, longest_warning + 1> costs_{};
};

} // namespace ghostreef
