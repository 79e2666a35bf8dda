#pragma once

#include "ghostreef/platform/audio/sample.hpp"
#include "ghostreef/platform/audio/voice.hpp"
#include "ghostreef/platform/sound.hpp"

#include <array>
#include <atomic>

namespace ghostreef::audio {

/// Plays effects on SDL2_mixer's channels, which pan them, turn them down and add them up.
///
/// The library cannot change a chunk's pitch. So a channel loops a block of silence for as long as
/// its effect lasts, and a `Voice`, registered on the channel, writes the effect over that.
class EffectChannels {
public:
    static constexpr int count = 32;

    /// The device must be open. With no channel free the effect is dropped, since cutting another
    /// short would click.
    void play(SharedSample sample, SoundEffect const& effect);

    /// The device must be open, and forgets it when it is closed.
    static void set_volume(int percent);

    /// Lets go of the samples that have been played to their end.
    void release_finished();

    [[nodiscard]] bool is_silent() const;

private:
    struct Channel {
        std::atomic<bool> is_busy = false; ///< While it is, the device's thread has the voice.
        SharedSample sample;
        Voice voice;
    };

    std::array<Channel, count> channels_;
};

} // namespace ghostreef::audio
