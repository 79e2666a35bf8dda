#pragma once

#include <cstdint>

namespace ghostreef {

/// SplitMix64. The standard distributions differ between libraries; this is the same everywhere.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        state += 0x9E3779B97F4A7C15U;
        std::uint64_t mixed = state;
        mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EBU;
        return mixed ^ mixed >> 31U;
    }

    /// From 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(count) >> 32U);
    }

    friend constexpr bool operator==(Random, Random) = default;
};

} // namespace ghostreef
