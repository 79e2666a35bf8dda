#pragma once

#include "ghostreef/platform/audio/block.hpp"
#include "ghostreef/platform/audio/sample.hpp"

#include <cstdint>
#include <limits>

namespace ghostreef::audio {

/// One playing of a sample.
class Voice {
public:
    /// In frames. With none given, the sample starts with the next block and plays to its end.
    struct Timing {
        int delay = 0;
        int hold = std::numeric_limits<int>::max();
        int fade = 1;
    };

    /// One that is over.
    Voice() = default;

    /// The sample must outlive it.
    Voice(Sample const& sample, int semitones, float gain, float pan, Timing timing);

    [[nodiscard]] bool is_over() const { return age_ >= length_; }

    [[nodiscard]] int frames() const { return length_; }

    /// Adds its next block. While `level` is silent it only keeps time, which costs nothing.
    void mix_into(Block& block, Ramp level);

private:
    [[nodiscard]] float envelope_at(int age) const;

    std::int16_t const* values_ = nullptr;
    std::uint64_t stride_ = 0; ///< Values a frame, with 32 bits of fraction.
    Frame gain_;
    int age_ = 0; ///< Negative until it starts.
    int length_ = 0;
    Timing timing_;
};

} // namespace ghostreef::audio
