#include "ghostreef/platform/audio/voice.hpp"

#include <cmath>

namespace ghostreef::audio {
namespace {

constexpr unsigned fraction_bits = 32;
constexpr float whole_value = std::uint64_t{1} << fraction_bits;
constexpr float full_scale = 32768;

} // namespace

Voice::Voice(Sample const& sample, int semitones, float gain, float pan, Timing timing)
    : values_(sample.values.data()), age_(-timing.delay), timing_(timing) {
    if (sample.values.empty()) {
        age_ = 0;
        return;
    }
    double const speed = std::exp2(semitones / 12.0) * sample.rate / frames_per_second;
    stride_ = static_cast<std::uint64_t>(std::ceil(speed * whole_value));
    // Each frame reads two neighbouring values, so the last value starts none.
    std::uint64_t const frames =
        (std::uint64_t{sample.values.size() - 1} << fraction_bits) / stride_;
    length_ = static_cast<int>(std::min({frames, std::uint64_t{1} * timing.hold + timing.fade,
                                         std::uint64_t{60} * frames_per_second}));
    // The power is the same wherever it stands.
    float const side = std::clamp(pan, -1.0F, 1.0F);
    gain_ = {gain * std::sqrt(1 - side) / full_scale, gain * std::sqrt(1 + side) / full_scale};
}

void Voice::mix_into(Block& block, Ramp level) {
    int const start = age_;
    age_ += block_frames;
    int const first = std::max(0, -start);
    int const end = std::min(block_frames, length_ - start);
    if (level.is_silent() || first >= end) return;

    float gain = level.from * envelope_at(start + first);
    float const slope =
        (level.to * envelope_at(start + end) - gain) / static_cast<float>(end - first);
    Frame const sides = gain_;
    std::uint64_t position = stride_ * (start + first);
    for (int i = first; i < end; ++i, position += stride_, gain += slope) {
        std::int16_t const* const pair = values_ + (position >> fraction_bits);
        float const fraction =
            static_cast<float>(static_cast<std::uint32_t>(position)) / whole_value;
        float const value =
            gain * (static_cast<float>(pair[0]) + static_cast<float>(pair[1] - pair[0]) * fraction);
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

void start_voice(std::span<Voice> voices, Voice const& voice) {
    auto const place = std::ranges::find_if(voices, &Voice::is_over);
    if (place != voices.end()) *place = voice;
}

} // namespace ghostreef::audio
