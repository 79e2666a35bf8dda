#pragma once

#include "ghostreef/platform/audio/block.hpp"

#include <array>
#include <atomic>
#include <cstddef>

namespace ghostreef::audio {

/// The water that all sound is heard in: four echoes that feed one another and lose their highs.
/// It lets the samples be short and dry.
class Reverb {
public:
    void add_to(Block& block);

    /// Any thread may ask.
    [[nodiscard]] bool is_silent() const { return quiet_blocks_ >= blocks_to_silence; }

private:
    /// Longer than any way through its delays.
    static constexpr int blocks_to_silence = 8;

    Frame echo_of(float input);

    // What went into each delay at each of the latest steps, round and round.
    std::array<std::array<float, 2>, 256> diffusers_{};
    std::array<std::array<float, 4>, 1024> echoes_{};
    std::size_t step_ = 0;
    std::array<float, 4> dulled_{};
    float rumble_ = 0;
    Frame last_echo_;
    std::atomic<int> quiet_blocks_ = blocks_to_silence;
};

} // namespace ghostreef::audio
