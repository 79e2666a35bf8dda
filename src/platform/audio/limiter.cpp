#include "ghostreef/platform/audio/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef::audio {
namespace {

constexpr float ceiling = 0.89F;

} // namespace

void Limiter::apply_to(Block& block) {
    int too_loud = 0;
    for (Frame& frame : block) {
        frame = {frame.left * headroom, frame.right * headroom};
        too_loud += int{std::abs(frame.left) > ceiling} + int{std::abs(frame.right) > ceiling};
    }
    if (too_loud > 0 || gain_ < 1) turn_down(block);
}

/// The gain sinks ahead of each peak, so that the wave keeps its shape, and comes back slowly.
void Limiter::turn_down(Block& block) {
    constexpr float attack = 100.0F / frames_per_second;
    constexpr float recovery = 2.0F / frames_per_second;
    std::array<float, block_frames> most{};
    float allowed = 1;
    for (int i = block_frames - 1; i >= 0; --i) {
        float const peak = std::max({std::abs(block[i].left), std::abs(block[i].right), ceiling});
        allowed = most[i] = std::min(allowed + attack, ceiling / peak);
    }
    for (int i = 0; i < block_frames; ++i) {
        gain_ = std::min(gain_ + recovery, most[i]);
        block[i] = {block[i].left * gain_, block[i].right * gain_};
    }
}

} // namespace ghostreef::audio
