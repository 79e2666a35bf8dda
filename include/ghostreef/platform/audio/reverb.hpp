#pragma once

#include "ghostreef/platform/audio/block.hpp"

#include <cstddef>
#include <vector>

namespace ghostreef::audio {

/// The water that all sound is heard in: four echoes that feed one another and lose their highs.
/// It lets the samples be short and dry.
class Reverb {
public:
    Reverb();

    void add_to(Block& block);

    [[nodiscard]] bool is_silent() const { return quiet_blocks_ >= blocks_to_silence; }

private:
    /// Longer than any way through its delays.
    static constexpr int blocks_to_silence = 8;

    class Delay {
    public:
        explicit Delay(std::size_t frames) : values_(frames) {}

        [[nodiscard]] float oldest() const { return values_[place_]; }
        void push(float value) {
            values_[place_] = value;
            if (++place_ == values_.size()) place_ = 0;
        }

    private:
        std::vector<float> values_;
        std::size_t place_ = 0;
    };

    Frame echo_of(float input);

    std::array<Delay, 2> diffusers_;
    std::array<Delay, 4> echoes_;
    std::array<float, 4> dulled_{};
    float rumble_ = 0;
    int quiet_blocks_ = blocks_to_silence;
};

} // namespace ghostreef::audio
