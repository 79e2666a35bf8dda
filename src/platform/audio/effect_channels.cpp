#include "ghostreef/platform/audio/effect_channels.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ghostreef::audio {
namespace {

Mix_Chunk* block_of_silence() {
    static Block silence;
    static Mix_Chunk chunk{.allocated = 0,
                           .abuf = reinterpret_cast<Uint8*>(silence.data()),
                           .alen = sizeof silence,
                           .volume = MIX_MAX_VOLUME};
    return &chunk;
}

} // namespace

void EffectChannels::play(SharedSample sample, SoundEffect const& effect) {
    int number = 0;
    while (number < count && channels_[number].is_busy) ++number;
    if (number == count) return;

    // The library only turns a side down, so the voice is as loud as the louder one.
    Frame const sides = gains_at(effect.pan);
    float const louder = std::max(sides.left, sides.right);
    Channel& channel = channels_[number];
    channel.sample = std::move(sample);
    channel.voice = {*channel.sample, effect.semitones, effect.gain * louder, 0, {}};
    if (channel.voice.is_over()) return;

    auto const fill = [](int /*number*/, void* bytes, int length, void* self) {
        if (Block* const block = block_at(bytes, length))
            static_cast<Channel*>(self)->voice.mix_into(*block, {1, 1});
    };
    auto const finish = [](int /*number*/, void* self) {
        static_cast<Channel*>(self)->is_busy = false;
    };
    channel.is_busy = Mix_RegisterEffect(number, fill, finish, &channel) != 0;
    Mix_SetPanning(number, static_cast<Uint8>(std::lround(255 * sides.left / louder)),
                   static_cast<Uint8>(std::lround(255 * sides.right / louder)));
    Mix_PlayChannel(number, block_of_silence(), (channel.voice.frames() - 1) / block_frames);
}

void EffectChannels::set_volume(int percent) {
    Mix_Volume(-1, static_cast<int>(std::ceil(MIX_MAX_VOLUME * gain_of(percent))));
}

void EffectChannels::release_finished() {
    for (Channel& channel : channels_) {
        if (!channel.is_busy) channel.sample.reset();
    }
}

bool EffectChannels::is_silent() const {
    return std::ranges::none_of(channels_,
                                [](Channel const& channel) { return channel.is_busy.load(); });
}

} // namespace ghostreef::audio
