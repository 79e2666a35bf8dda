#include "ghostreef/platform/mixer.hpp"

#include "ghostreef/platform/audio/audio_engine.hpp"

#include <SDL.h>

#include <cstring>

namespace ghostreef {
namespace {

/// Runs on SDL's audio thread, with the device locked.
void SDLCALL fill_device(void* engine, Uint8* bytes, int length) {
    audio::Output const output = static_cast<audio::AudioEngine*>(engine)->render();
    std::memcpy(bytes, output.data(), std::min<std::size_t>(length, sizeof output));
}

} // namespace

Mixer::Mixer() = default;

Mixer::~Mixer() {
    if (is_awake()) SDL_CloseAudioDevice(device_);
    if (engine_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

template <class Change>
void Mixer::change_engine(Change const& change) {
    if (!engine_) return;
    if (is_awake()) {
        SDL_LockAudioDevice(device_);
        change(*engine_);
        SDL_UnlockAudioDevice(device_);
    } else {
        change(*engine_);
        if (!engine_->is_silent()) open_device();
    }
}

std::vector<std::string> Mixer::load(std::filesystem::path const& assets) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return {};
    engine_ = std::make_unique<audio::AudioEngine>();
    open_device();
    std::vector<std::string> complaints;
    change_engine([&](audio::AudioEngine& engine) {
        complaints = engine.load(assets);
        engine.set_volumes(volumes_);
        engine.set_music(music_);
    });
    return complaints;
}

void Mixer::play(SoundEffect const& effect) {
    change_engine([&](audio::AudioEngine& engine) { engine.play(effect); });
}

void Mixer::set_music(std::optional<Music> music) {
    if (music == music_) return;
    music_ = music;
    change_engine([&](audio::AudioEngine& engine) { engine.set_music(music); });
}

void Mixer::set_volumes(Volumes volumes) {
    volumes_ = volumes;
    change_engine([&](audio::AudioEngine& engine) { engine.set_volumes(volumes); });
}

void Mixer::rest() {
    if (!is_awake()) return;
    bool is_silent = false;
    change_engine([&](audio::AudioEngine const& engine) { is_silent = engine.is_silent(); });
    if (!is_silent) return;
    SDL_CloseAudioDevice(device_);
    device_ = 0;
}

void Mixer::open_device() {
    SDL_AudioSpec format{};
    format.freq = audio::frames_per_second;
    format.format = AUDIO_S16SYS;
    format.channels = 2;
    format.samples = audio::block_frames;
    format.callback = fill_device;
    format.userdata = engine_.get();
    // No change is allowed, so SDL converts to whatever the device wants.
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (is_awake()) {
        SDL_PauseAudioDevice(device_, 0);
    } else {
        engine_.reset();
        SDL_QuitSubSystem(SDL_INIT_AUDIO); // Or a thread would go on looking for devices.
    }
}

} // namespace ghostreef
