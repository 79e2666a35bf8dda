#include "ghostreef/platform/audio/reverb.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace ghostreef::audio {
namespace {

/// The echoes have no highs, so they are worked out in steps of so many frames.
constexpr int frames_per_step = 4;

constexpr float wetness = 0.17F;
constexpr float feedback = 0.76F; // A tail of about a second and a half.
constexpr float brightness = 0.8F;
constexpr float diffusion = 0.6F;
constexpr float rumble_speed = 0.125F; // Below about 250 Hz, echoes would only be mud.

/// Less than half a step of 16 bits.
constexpr float inaudible = 1e-5F / headroom;

/// Keeps a dying tail from sinking into denormal numbers, which are slow.
constexpr float hum = 1e-12F;

// In steps. They are primes, so that no two echoes line up.
constexpr std::array<std::size_t, 2> diffuser_delays{61, 157};
constexpr std::array<std::size_t, 4> echo_delays{487, 631, 773, 937};

} // namespace

void Reverb::add_to(Block& block) {
    auto const is_zero = [](Frame frame) { return frame.left == 0 && frame.right == 0; };
    if (is_silent() && std::ranges::all_of(block, is_zero)) return;

    float loudest = 0;
    for (int start = 0; start < block_frames; start += frames_per_step) {
        auto const frames = std::span{block}.subspan(start).first<frames_per_step>();
        float sum = 0;
        for (Frame const frame : frames) sum += frame.left + frame.right;
        Frame const echo = echo_of(sum / (2 * frames_per_step));

        Frame level = std::exchange(last_echo_, echo);
        Frame const step{(echo.left - level.left) / frames_per_step,
                         (echo.right - level.right) / frames_per_step};
        for (Frame& frame : frames) {
            level = {level.left + step.left, level.right + step.right};
            frame = {frame.left + level.left, frame.right + level.right};
        }
        loudest = std::max(loudest, std::abs(frames[0].left) + std::abs(frames[0].right));
    }
    quiet_blocks_ = loudest < inaudible ? std::min(quiet_blocks_ + 1, blocks_to_silence) : 0;
}

Frame Reverb::echo_of(float input) {
    ++step_;
    rumble_ += rumble_speed * (input + hum - rumble_);
    input -= rumble_;
    for (std::size_t i = 0; i < diffuser_delays.size(); ++i) {
        float const delayed = diffusers_[(step_ - diffuser_delays[i]) % diffusers_.size()][i];
        float const fed = input + diffusion * delayed;
        diffusers_[step_ % diffusers_.size()][i] = fed;
        input = delayed - diffusion * fed;
    }
    auto const next_of = [this](std::size_t i) {
        float const delayed = echoes_[(step_ - echo_delays[i]) % echoes_.size()][i];
        return dulled_[i] += brightness * (delayed - dulled_[i]);
    };
    float const a = next_of(0);
    float const b = next_of(1);
    float const c = next_of(2);
    float const d = next_of(3);

    // A Hadamard matrix: each echo goes into all four, and no energy is gained or lost.
    echoes_[step_ % echoes_.size()] = {
        input + feedback / 2 * (a + b + c + d), input + feedback / 2 * (a - b + c - d),
        input + feedback / 2 * (a + b - c - d), input + feedback / 2 * (a - b - c + d)};
    return {wetness * (a - c), wetness * (b - d)};
}

} // namespace ghostreef::audio
