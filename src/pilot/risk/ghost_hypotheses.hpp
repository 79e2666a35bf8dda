#pragma once

#include "ghostreef/pilot/voting/voters.hpp"
#include "risk/futures.hpp"

#include <array>
#include <bitset>

namespace ghostreef {

/// When a ghost's rush ends, its next bait lies in a place that nobody can know. From then on a
/// line has a copy of the ghost for each place, which walks there and rushes from there.
class GhostHypotheses {
public:
    [[nodiscard]] bool stand_in_for(Ghost const& ghost) const { return replaced_[ghost.slot]; }

    /// Call before each imagined tick. Makes the copies for each rush that ends in it.
    void watch(State const& state, Level const& level);

    /// Call after each imagined tick. Moves the copies, and returns the cost of those that catch
    /// the player.
    Worth walk(State& state, Level const& level);

    [[nodiscard]] bool has_begun() const { return replaced_.any(); }

    /// The futures in which a copy has caught the player.
    [[nodiscard]] Futures fatal_futures() const;

private:
    static constexpr int most_hypotheses = 2 * bait_guesses;

    using Guesses = std::bitset<bait_guesses>;

    std::array<Ghost, most_hypotheses> ghosts_{};
    std::array<Guesses, most_hypotheses> stands_for_{};
    Guesses fatal_;
    std::array<std::int64_t, max_ghosts> copied_at_{}; ///< The tick, by the ghost's slot.
    std::bitset<max_ghosts> replaced_;
    int count_ = 0;
};

} // namespace ghostreef
