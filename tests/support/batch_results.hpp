#pragma once

#include "ghostreef/lab/batch.hpp"

#include <numeric>
#include <valarray>
#include <vector>

namespace ghostreef {

/// Drives a batch, and holds what it last reported.
struct BatchResults {
    explicit BatchResults(Batch& driven)
        : batch(driven), games(driven.options().size),
          observations(games * driven.observer().bytes()), masks(games * driven.options().actions),
          counts(4 * games), rewards(6 * games), flags(3 * games) {}

    void reset(std::uint64_t first_seed, std::span<TurnGame const> starts, Poll poll = nullptr) {
        std::vector<std::uint64_t> seeds(games);
        std::iota(seeds.begin(), seeds.end(), first_seed);
        std::valarray<bool> const all(true, games);
        batch.reset(seeds, {&all[0], games}, starts, places(), poll);
    }

    void step(std::span<std::int64_t const> actions) { batch.step(actions, places()); }

    Batch::Results places() {
        return {observations.data(), masks.data(), counts.data(), rewards.data(), &flags[0]};
    }

    Batch& batch;
    std::size_t games;
    std::vector<std::byte> observations;
    std::vector<std::int8_t> masks;
    std::vector<std::int64_t> counts;
    std::vector<double> rewards;
    std::valarray<bool> flags; ///< A vector would pack them into bits.
};

} // namespace ghostreef
