#include "ghostreef/platform/audio/reverb.hpp"

#include <cmath>

namespace ghostreef::audio {
namespace {

constexpr float wetness = 0.17F;
constexpr float feedback = 0.76F; // A tail of about a second and a half.
constexpr float brightness = 0.6F;
constexpr float diffusion = 0.6F;
constexpr float rumble_speed = 0.07F; // Below about 250 Hz, echoes would only be mud.

/// Less than half a step of the output's 16 bits.
constexpr float inaudible = 1e-5F;

/// Keeps a dying tail from sinking into denormal numbers, which are slow.
constexpr float hum = 1e-12F;

} // namespace

// Primes, so that no two echoes line up.
Reverb::Reverb()
    : diffusers_{Delay{113}, Delay{293}},
      echoes_{Delay{887}, Delay{1153}, Delay{1429}, Delay{1721}} {}

void Reverb::add_to(Block& block) {
    float loudest = 0;
    for (Frame& frame : block) {
        Frame const echo = echo_of((frame.left + frame.right) / 2);
        frame.left += wetness * echo.left;
        frame.right += wetness * echo.right;
        loudest = std::max(loudest, std::abs(frame.left) + std::abs(frame.right));
    }
    quiet_blocks_ = loudest < inaudible ? std::min(quiet_blocks_ + 1, blocks_to_silence) : 0;
}

Frame Reverb::echo_of(float input) {
    rumble_ += rumble_speed * (input + hum - rumble_);
    input -= rumble_;
    for (Delay& diffuser : diffusers_) {
        float const delayed = diffuser.oldest();
        float const fed = input + diffusion * delayed;
        diffuser.push(fed);
        input = delayed - diffusion * fed;
    }
    for (std::size_t i = 0; i < echoes_.size(); ++i)
        dulled_[i] += brightness * (echoes_[i].oldest() - dulled_[i]);

    // A Hadamard matrix: each echo goes into all four, and no energy is gained or lost.
    auto const [a, b, c, d] = dulled_;
    echoes_[0].push(input + feedback / 2 * (a + b + c + d));
    echoes_[1].push(input + feedback / 2 * (a - b + c - d));
    echoes_[2].push(input + feedback / 2 * (a + b - c - d));
    echoes_[3].push(input + feedback / 2 * (a - b - c + d));
    return {a - c, b - d};
}

} // namespace ghostreef::audio
