#include "support/wave.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>
#include <utility>

namespace ghostreef {
namespace {

/// A Butterworth filter of order 16, in stages of order 2. It falls by 96 dB in an octave.
Wave filtered(Wave wave, double hertz, bool keeps_highs) {
    constexpr int stages = 8;
    double const turn = 2 * std::numbers::pi * hertz / wave.rate;
    double const sign = keeps_highs ? -1 : 1;
    for (int stage = 0; stage < stages; ++stage) {
        double const damping =
            std::sin(turn) * std::sin(std::numbers::pi * (2 * stage + 1) / (4 * stages));
        double const gain = (1 - sign * std::cos(turn)) / 2 / (1 + damping);
        double const first_feedback = 2 * std::cos(turn) / (1 + damping);
        double const second_feedback = (damping - 1) / (1 + damping);
        double last = 0;
        double before = 0;
        for (double& value : wave.values) {
            double const now = value + first_feedback * last + second_feedback * before;
            value = gain * (now + 2 * sign * last + before);
            before = std::exchange(last, now);
        }
    }
    return wave;
}

} // namespace

Wave Wave::between(double from_seconds, double to_seconds) const {
    auto const at = [this](double time) {
        return values.begin() +
               std::min<std::ptrdiff_t>(std::lround(time * rate), std::ssize(values));
    };
    return {rate, {at(from_seconds), at(to_seconds)}};
}

double Wave::peak() const {
    double highest = 0;
    for (double const value : values) highest = std::max(highest, std::abs(value));
    return highest;
}

double Wave::decibels() const {
    double energy = 0;
    for (double const value : values) energy += value * value;
    return 10 * std::log10(energy / static_cast<double>(values.size() + 1) + 1e-12);
}

double Wave::typical_hertz() const {
    Wave slopes{rate, {}};
    for (std::size_t i = 1; i < values.size(); ++i)
        slopes.values.push_back(values[i] - values[i - 1]);
    return std::pow(10, (slopes.decibels() - decibels()) / 20) * rate / (2 * std::numbers::pi);
}

int Wave::cents_from(double hertz) const {
    int best = 0;
    double strongest = 0;
    for (int cents = -100; cents <= 100; cents += 4) {
        double const turn = 2 * std::numbers::pi * hertz * std::exp2(cents / 1200.0) / rate;
        double const twice_cosine = 2 * std::cos(turn);
        // Goertzel's filter.
        double last = 0;
        double before = 0;
        for (double const value : values)
            before = std::exchange(last, value + twice_cosine * last - before);
        double const strength = last * last + before * before - twice_cosine * last * before;
        if (strength > strongest) {
            strongest = strength;
            best = cents;
        }
    }
    return best;
}

double Wave::sharpest_bend() const {
    double sharpest = 0;
    for (std::size_t i = 2; i < values.size(); ++i)
        sharpest = std::max(sharpest, std::abs(values[i] - 2 * values[i - 1] + values[i - 2]));
    return sharpest;
}

Wave Wave::above(double hertz) const {
    return filtered(*this, hertz, true);
}

Wave Wave::below(double hertz) const {
    return filtered(*this, hertz, false);
}

double Wave::share_of_loudest_tenth() const {
    std::size_t const step = rate / 100;
    std::vector<double> energies(values.size() / step + 1);
    for (std::size_t i = 0; i < values.size(); ++i) energies[i / step] += values[i] * values[i];
    std::ranges::sort(energies, std::greater{});
    return std::accumulate(energies.begin(), energies.begin() + std::ssize(energies) / 10, 0.0) /
           std::accumulate(energies.begin(), energies.end(), 0.0);
}

void Wave::append(Wave const& more) {
    values.insert(values.end(), more.values.begin(), more.values.end());
}

} // namespace ghostreef
