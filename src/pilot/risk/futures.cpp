#include "risk/futures.hpp"

#include <bit>

namespace ghostreef {

Futures Futures::with_walks(Walks walks) {
    Futures futures;
    futures.by_bait_.fill(walks);
    return futures;
}

Futures Futures::with_bait(int guess) {
    Futures futures;
    futures.by_bait_[guess] = ~Walks{0};
    return futures;
}

int Futures::count() const {
    int count = 0;
    for (Walks const walks : by_bait_) count += std::popcount(walks);
    return count;
}

Futures Futures::groups_ahead_of(Futures const& other, KnownChance seen) const {
    if (other.empty()) return all();
    Futures ahead;
    for (Futures rest = *this - other; !rest.empty();) {
        Futures const group = rest.first_group(seen);
        if ((*this & group).count() > (other & group).count()) ahead = ahead | group;
        rest = rest - group;
    }
    return ahead;
}

Futures Futures::operator&(Futures other) const {
    for (int guess = 0; guess < bait_guesses; ++guess) other.by_bait_[guess] &= by_bait_[guess];
    return other;
}

Futures Futures::operator|(Futures other) const {
    for (int guess = 0; guess < bait_guesses; ++guess) other.by_bait_[guess] |= by_bait_[guess];
    return other;
}

Futures Futures::operator-(Futures other) const {
    for (int guess = 0; guess < bait_guesses; ++guess) {
        other.by_bait_[guess] = by_bait_[guess] & ~other.by_bait_[guess];
    }
    return other;
}

/// All that look like its first future. It must have one.
Futures Futures::first_group(KnownChance seen) const {
    int guess = 0;
    while (by_bait_[guess] == 0) ++guess;
    Walks const up_to_first = by_bait_[guess] ^ (by_bait_[guess] - 1);
    Walks const start = std::bit_floor((seen.partings & up_to_first) | 1U);
    Walks const later = seen.partings & ~up_to_first;
    Walks const end = later & (~later + 1); // Zero for the last group, where the difference wraps.
    Futures const group = with_walks(end - start);
    return seen.knows_bait ? group & with_bait(guess) : group;
}

} // namespace ghostreef
