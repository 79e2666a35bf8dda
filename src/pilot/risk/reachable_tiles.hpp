#pragma once

#include "ghostreef/pilot/voting/voters.hpp"

#include <array>
#include <optional>

namespace ghostreef {

/// After a power dot some ghosts turn at random: the frightened ones, and wanderers once their mood
/// is over. A line plays only one sample of those turns, so every tile that such a ghost could have
/// reached counts as a risk. The same goes for a ghost that the other seat steers.
class ReachableTiles {
public:
    /// Call before each imagined beat.
    void grow(State const& state, Level const& level, Ticks beat);

    /// The cost of the player being where it is in `state`.
    [[nodiscard]] Worth risk(State const& state, Level const& level, Distances& distances) const;

    /// For a tick in touch with a ghost where this sample has it. None if its place is sure.
    [[nodiscard]] std::optional<Worth> cost_of_touching(Ghost const& ghost) const;

private:
    struct Reach {
        int origin = Footing::not_walkable; ///< The last tile that the ghost is sure to reach.
        Direction heading = Direction::up;
        Units length = 0;
    };

    std::array<Reach, max_ghosts> reachable_{};
};

} // namespace ghostreef
