#include "ghostreef/platform/audio/voice.hpp"

#include <SDL_endian.h>

#include <cmath>
#include <cstring>

namespace ghostreef::audio {
namespace {

constexpr unsigned fraction_bits = 32;
constexpr float full_scale = 32768;

} // namespace

Voice::Voice(Sample const& sample, int semitones, float gain, float pan, Timing timing)
    : values_(sample.values().data()), age_(-timing.delay), timing_(timing) {
    if (sample.values().empty()) {
        age_ = 0;
        return;
    }
    double const speed = std::exp2(semitones / 12.0) * sample.rate() / frames_per_second;
    stride_ = static_cast<std::uint64_t>(std::ceil(std::ldexp(speed, fraction_bits)));
    // Each frame reads two neighbouring values, so the last value starts none.
    std::uint64_t const frames =
        (std::uint64_t{sample.values().size() - 1} << fraction_bits) / stride_;
    length_ = static_cast<int>(std::min({frames, std::uint64_t{1} * timing.hold + timing.fade,
                                         std::uint64_t{60} * frames_per_second}));
    Frame const sides = gains_at(pan);
    float const scale = gain / full_scale / headroom;
    gain_ = {scale * sides.left, scale * sides.right};
}

/// Most of the sound's time goes here. It has two loops so that the second, which does all the
/// arithmetic, reads in order and has a fixed length: compilers then do four frames at once.
void Voice::mix_into(Block& block, Ramp level) {
    int const start = age_;
    age_ += block_frames;
    int const first = std::max(0, -start);
    int const end = std::min(block_frames, length_ - start);
    if (level.is_silent() || first >= end) return;

    // The two values between which each frame lies. Outside the note they stay silent.
    std::array<std::uint32_t, block_frames> pairs{};
    std::uint64_t position = stride_ * (start + first);
    for (int i = first; i < end; ++i, position += stride_)
        std::memcpy(&pairs[i], values_ + (position >> fraction_bits), sizeof pairs[i]);

    float const first_gain = level.from * envelope_at(start + first);
    float const slope =
        (level.to * envelope_at(start + end) - first_gain) / static_cast<float>(end - first);
    Frame const sides = gain_;
    auto const fraction_stride = static_cast<std::uint32_t>(stride_);
    std::uint32_t fraction = fraction_stride * static_cast<std::uint32_t>(start);
    for (int i = 0; i < block_frames; ++i, fraction += fraction_stride) {
        std::uint32_t const pair = SDL_SwapLE32(pairs[i]);
        auto const before = static_cast<float>(static_cast<std::int32_t>(pair << 16U) >> 16);
        auto const after = static_cast<float>(static_cast<std::int32_t>(pair) >> 16);
        float const share =
            static_cast<float>(static_cast<std::int32_t>(fraction >> 8U)) * 0x1p-24F;
        float const gain = first_gain + slope * static_cast<float>(i - first);
        float const value = gain * (before + (after - before) * share);
        block[i].left += value * sides.left;
        block[i].right += value * sides.right;
    }
}

float Voice::envelope_at(int age) const {
    if (age <= timing_.hold) return 1;
    float const left =
        1 - static_cast<float>(age - timing_.hold) / static_cast<float>(timing_.fade);
    return left * left;
}

} // namespace ghostreef::audio
