#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef::audio {

inline constexpr int frames_per_second = 48'000;

/// All sound is made a block at a time.
inline constexpr int block_frames = 1024;

/// Everything is mixed this many times softer than it is heard, so that no sum is clipped before
/// the limiter has seen it.
inline constexpr float headroom = 4;

struct Frame {
    float left = 0;
    float right = 0;
};

using Block = std::array<Frame, block_frames>;

/// A buffer that SDL2_mixer hands over. It is always one block, or else null is returned.
inline Block* block_at(void* bytes, int length) {
    return length == sizeof(Block) ? static_cast<Block*>(bytes) : nullptr;
}

/// Squared, because the ear hears ratios.
inline float gain_of(int percent) {
    return static_cast<float>(percent * percent) / 10'000;
}

/// For a place from -1 at the left to 1 at the right. The power is the same wherever it is.
inline Frame gains_at(float pan) {
    float const side = std::clamp(pan, -1.0F, 1.0F);
    return {std::sqrt(1 - side), std::sqrt(1 + side)};
}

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
