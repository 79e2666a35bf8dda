#pragma once

#include <array>
#include <cstdint>

namespace ghostreef {

/// A set of the ways that a wanderer may go, a bit for each. Ways that begin alike lie side by
/// side.
using Walks = std::uint64_t;

/// Enough to cover every way through a ghost's next five or six junctions.
inline constexpr int all_walks = 64;

/// For where the next bait will lie.
inline constexpr int bait_guesses = 3;

/// What the player has seen of chance by some beat, and so which futures it can tell apart.
struct KnownChance {
    Walks partings = 0; ///< Each walk that has parted from the one before it.
    bool knows_bait = false;
};

/// A set of the ways that chance may go: each walk with each guess at the bait.
class Futures {
public:
    static constexpr int all_count = all_walks * bait_guesses;

    static Futures with_walks(Walks walks);
    static Futures with_bait(int guess);
    static Futures all() { return with_walks(~Walks{0}); }

    [[nodiscard]] bool empty() const { return *this == Futures{}; }
    [[nodiscard]] int count() const;

    /// Futures that look alike must share a move, so they are compared in those groups. Returns the
    /// whole of each group of which this has more than `other`.
    [[nodiscard]] Futures groups_ahead_of(Futures const& other, KnownChance seen) const;

    Futures operator&(Futures other) const;
    Futures operator|(Futures other) const;
    Futures operator-(Futures other) const;
    friend bool operator==(Futures const&, Futures const&) = default;

private:
    [[nodiscard]] Futures first_group(KnownChance seen) const;

    std::array<Walks, bait_guesses> by_bait_{};
};

} // namespace ghostreef
