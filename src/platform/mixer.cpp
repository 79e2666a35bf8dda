#include "ghostreef/platform/mixer.hpp"

#include "ghostreef/platform/audio/effect_channels.hpp"
#include "ghostreef/platform/audio/limiter.hpp"
#include "ghostreef/platform/audio/music_player.hpp"
#include "ghostreef/platform/audio/reverb.hpp"
#include "ghostreef/platform/audio/sound_device.hpp"

#include <SDL_mixer.h>

namespace ghostreef {

/// For each block, SDL2_mixer asks `music` for its part, adds the channels of `effects`, and passes
/// the sum through `reverb` and `limiter`.
struct Mixer::Parts {
    explicit Parts(std::filesystem::path const& assets) : files(assets) {}

    audio::SoundFiles files;
    audio::MusicPlayer music{files};
    audio::EffectChannels effects;
    audio::Reverb reverb;
    audio::Limiter limiter;
    audio::SoundDevice device; ///< Last, so that it is closed before what it plays is gone.
};

Mixer::Mixer() = default;
Mixer::~Mixer() = default;

std::vector<std::string> Mixer::load(std::filesystem::path const& assets) {
    parts_ = std::make_unique<Parts>(assets);
    std::vector<std::string> complaints = parts_->files.check();
    wake();
    set_volumes(volumes_);
    return complaints;
}

void Mixer::play(SoundEffect const& effect) {
    if (parts_ && volumes_.effects > 0 && wake())
        parts_->effects.play(parts_->files.effect(effect.sound), effect);
}

void Mixer::set_music(std::optional<Music> music) {
    music_ = music;
    if (!parts_) return;
    parts_->device.close_if_lost();
    parts_->effects.release_finished();
    if (!is_awake()) parts_->music.hush();
    parts_->music.play(music);
    if (!parts_->music.is_silent()) wake();
}

void Mixer::set_volumes(Volumes volumes) {
    volumes_ = volumes;
    if (!parts_) return;
    if (is_awake()) audio::EffectChannels::set_volume(volumes.effects);
    parts_->music.set_volume(volumes.music);
    set_music(music_);
}

void Mixer::rest() {
    if (is_awake() && parts_->music.is_silent() && parts_->effects.is_silent() &&
        parts_->reverb.is_silent())
        parts_->device.close();
}

bool Mixer::is_awake() const {
    return parts_ && parts_->device.is_open();
}

bool Mixer::wake() {
    if (is_awake()) return true;
    if (!parts_->device.open()) return false;

    auto const add_music = [](void* parts, Uint8* bytes, int length) {
        if (audio::Block* const block = audio::block_at(bytes, length))
            static_cast<Parts*>(parts)->music.mix_into(*block);
    };
    auto const finish_mix = [](int /*channel*/, void* bytes, int length, void* parts) {
        if (audio::Block* const block = audio::block_at(bytes, length)) {
            static_cast<Parts*>(parts)->reverb.add_to(*block);
            static_cast<Parts*>(parts)->limiter.apply_to(*block);
        }
    };
    Mix_AllocateChannels(audio::EffectChannels::count);
    audio::EffectChannels::set_volume(volumes_.effects);
    Mix_RegisterEffect(MIX_CHANNEL_POST, finish_mix, nullptr, parts_.get());
    Mix_HookMusic(add_music, parts_.get());
    return true;
}

} // namespace ghostreef
