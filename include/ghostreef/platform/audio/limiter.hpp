#pragma once

#include "ghostreef/platform/audio/block.hpp"

namespace ghostreef::audio {

/// Takes the mix's `headroom` away again, and turns down what would then clip.
class Limiter {
public:
    void apply_to(Block& block);

private:
    void turn_down(Block& block);

    float gain_ = 1;
};

} // namespace ghostreef::audio
