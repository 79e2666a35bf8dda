#pragma once

#include "pacman/pilot/voters.hpp"

#include <array>

namespace pacman {

/// The end of Greendy's rush puts the next apple in a corner that nobody can know. From then on a
/// line has a double of him for each corner, which walks there and rushes from there.
class GreendyDoubles {
public:
    /// Whether they stand in for the Greendy of the state.
    [[nodiscard]] bool are_out() const { return age_ > 0; }

    /// Call before each imagined tick. Lets them out if the rush ends in it.
    void watch(State const& state, Level const& level);

    /// Call after each imagined tick. Moves them, and returns the cost of those that catch Pac-Man.
    Worth walk(State const& state, Level const& level);

private:
    static constexpr int most_doubles = 3;

    struct Double : Actor {
        int apple = 0;
        Ticks rush = 0;

        void walk(Level const& level, Tile pacman);
        [[nodiscard]] Units speed(Level const& level) const;
        [[nodiscard]] Direction choose_exit(Level const& level, Tile pacman) const;
    };

    std::array<Double, most_doubles> doubles_{};
    int count_ = 0;
    Ticks age_ = 0;
};

} // namespace pacman
