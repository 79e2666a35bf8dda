#pragma once

#include "ghostreef/pilot/voters.hpp"

#include <array>

namespace ghostreef {

/// The end of Greendy's rush puts the next bait in a corner that nobody can know. From then on a
/// line has a double of him for each corner, which walks there and rushes from there.
class GreendyDoubles {
public:
    /// Whether they stand in for the Greendy of the state.
    [[nodiscard]] bool are_out() const { return age_ > 0; }

    /// Call before each imagined tick. Lets them out if the rush ends in it.
    void watch(State const& state, Level const& level);

    /// Call after each imagined tick. Moves them, and returns the cost of those that catch the
    /// player.
    Worth walk(State const& state, Level const& level);

private:
    static constexpr int most_doubles = 3;

    struct Double : Actor {
        int bait = 0;
        Ticks rush = 0;

        void walk(Level const& level, Tile player);
        [[nodiscard]] Units speed(Level const& level) const;
        [[nodiscard]] Direction choose_exit(Level const& level, Tile player) const;
    };

    std::array<Double, most_doubles> doubles_{};
    int count_ = 0;
    Ticks age_ = 0;
};

} // namespace ghostreef
