#pragma once

#include "ghostreef/platform/audio/block.hpp"

#include <vector>

namespace ghostreef {

/// A stretch of sound in mono, with full scale at 1, and what a test can measure of it.
struct Wave {
    int rate = audio::frames_per_second;
    std::vector<double> values;

    [[nodiscard]] double seconds() const { return static_cast<double>(values.size()) / rate; }
    [[nodiscard]] Wave between(double from_seconds, double to_seconds) const;
    [[nodiscard]] double peak() const;
    [[nodiscard]] double decibels() const;

    /// The root mean square of its frequencies.
    [[nodiscard]] double typical_hertz() const;

    /// How far its strongest pitch within a semitone of `hertz` is from that.
    [[nodiscard]] int cents_from(double hertz) const;

    /// The largest change of slope. A click is one far above that of the sound around it.
    [[nodiscard]] double sharpest_bend() const;

    [[nodiscard]] Wave above(double hertz) const;
    [[nodiscard]] Wave below(double hertz) const;

    /// Of its energy, in steps of 10 ms. A steady hiss has little over 0.1, and attacks much more.
    [[nodiscard]] double share_of_loudest_tenth() const;

    void append(Wave const& more);
};

} // namespace ghostreef
