#pragma once

#include "pacman/pilot/voters.hpp"

#include <array>

namespace pacman {

/// Where ghosts could be whose way depends on chance. An imagined game shows only one throw of the
/// dice, so each such ghost also casts a shadow over all the tiles that it could have reached.
class Shadows {
public:
    /// Call before each imagined beat.
    void grow(State const& state, Level const& level, Ticks beat);

    /// The cost of Pac-Man being where he is in `state`.
    [[nodiscard]] Worth risk(State const& state, Level const& level) const;

private:
    struct Shadow {
        int origin = Footing::not_walkable; ///< The last tile that the ghost is sure to reach.
        Direction heading = Direction::up;
        Units length = 0;
    };

    std::array<Shadow, max_ghosts> shadows_{};
};

} // namespace pacman
