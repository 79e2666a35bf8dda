#pragma once

#include <cstdint>

namespace ghostreef {

/// Knuth's 64-bit linear congruence with a mixed output. The standard distributions differ between
/// libraries; this is the same everywhere. Roll once a statement, so that no order is left open.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    /// From 0 to `count` - 1.
    int below(int count) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        std::uint64_t const mixed = (state_ ^ state_ >> 32U) * 0xD6E8FEB86659FD93U;
        return static_cast<int>((mixed >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
    }

    template <class Choices>
    auto pick(Choices const& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }

private:
    std::uint64_t state_;
};

} // namespace ghostreef
