#pragma once

#include "ghostreef/platform/audio/block.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "sdl_support/fake_devices.hpp"
#include "support/fixtures.hpp"
#include "support/wave.hpp"

#include <SDL_mixer.h>

#include <atomic>
#include <functional>
#include <stdexcept>
#include <vector>

namespace ghostreef {

struct RecordedSides {
    Wave left;
    Wave right;
};

/// Is told the seconds that have been recorded, before each block.
using SoundScript = std::function<void(Mixer&, double)>;

/// What SDL2_mixer gives the device. The script runs between blocks on the device's own thread,
/// which never waits, so the result is the same every time and comes much faster than it is heard.
inline RecordedSides record_mix(double seconds, SoundScript const& script,
                                Path const& assets = checkout().assets()) {
    DummyDrivers const drivers{"disk"};
#ifdef _WIN32
    SDL_setenv("SDL_DISKAUDIOFILE", "NUL", 1);
    // Here SDL reads both into one buffer, so the delay also names the file. As a number it is 0.
    SDL_setenv("SDL_DISKAUDIODELAY", "NUL", 1);
#else
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
#endif
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES); // It warns of the disk.

    Mixer mixer;
    mixer.load(assets);
    if (!mixer.is_awake()) throw std::runtime_error{SDL_GetError()};

    RecordedSides sides;
    std::atomic<bool> is_done = false;
    bool has_begun = false;
    std::function<void(audio::Block const&)> take = [&](audio::Block const& block) {
        if (is_done) return;
        if (has_begun) {
            for (audio::Frame const frame : block) {
                sides.left.values.push_back(frame.left);
                sides.right.values.push_back(frame.right);
            }
        }
        has_begun = true;
        script(mixer, sides.left.seconds());
        is_done = sides.left.seconds() >= seconds;
    };
    Mix_SetPostMix(
        [](void* taker, Uint8* bytes, int length) {
            if (audio::Block const* const block = audio::block_at(bytes, length))
                (*static_cast<decltype(take)*>(taker))(*block);
        },
        &take);
    while (!is_done) SDL_Delay(1);
    Mix_SetPostMix(nullptr, nullptr);
    return sides;
}

/// Effects that all start at once.
inline RecordedSides record_effects(double seconds, std::vector<SoundEffect> const& effects,
                                    Volumes volumes = {}) {
    return record_mix(seconds, [&](Mixer& mixer, double time) {
        if (time > 0) return;
        mixer.set_volumes(volumes);
        for (SoundEffect const& effect : effects) mixer.play(effect);
    });
}

} // namespace ghostreef
