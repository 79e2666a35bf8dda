#pragma once

#include <algorithm>
#include <array>

namespace ghostreef::audio {

inline constexpr int frames_per_second = 22'050;

/// All sound is made a block at a time.
inline constexpr int block_frames = 512;

struct Frame {
    float left = 0;
    float right = 0;
};

using Block = std::array<Frame, block_frames>;

/// A gain that moves evenly over one block, since a jump would click.
struct Ramp {
    float from = 0;
    float to = 0;

    [[nodiscard]] bool is_silent() const { return from == 0 && to == 0; }

    /// The next block's ramp on the way to `goal`, at a pace that takes `seconds` from 0 to 1.
    [[nodiscard]] Ramp towards(float goal, float seconds) const {
        float const most = block_frames / (seconds * frames_per_second);
        return {to, std::clamp(goal, to - most, to + most)};
    }

    friend Ramp operator*(Ramp a, Ramp b) { return {a.from * b.from, a.to * b.to}; }
};

} // namespace ghostreef::audio
