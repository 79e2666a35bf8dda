#include "listening.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace ghostreef {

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

void Wave::append(Wave const& more) {
    values.insert(values.end(), more.values.begin(), more.values.end());
}

Wave listen(audio::AudioEngine& engine, double seconds) {
    Wave wave;
    while (wave.seconds() < seconds) {
        audio::Output const output = engine.render();
        for (std::size_t i = 0; i < output.size(); i += 2)
            wave.values.push_back(output[i] / 32768.0);
    }
    return wave;
}

} // namespace ghostreef
