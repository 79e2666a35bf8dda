#include "ghostreef/platform/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

namespace ghostreef {
namespace {

// Each loop has two channels, so that one sound can fade out while the next fades in.
constexpr int loop_channel_count = 6;
constexpr int channel_count = loop_channel_count + 8;
constexpr int fade_milliseconds = 70;

} // namespace

Mixer::~Mixer() {
    if (chunks_.empty()) return;
    for (Mix_Chunk* const chunk : chunks_) Mix_FreeChunk(chunk);
    Mix_CloseAudio();
}

std::vector<std::string> Mixer::open(std::filesystem::path const& folder) {
    // The files' own format. Resampling each on loading would put a click at its loop point.
    if (Mix_OpenAudioDevice(22050, AUDIO_S16SYS, 1, 512, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO); // Or a thread would go on looking for devices.
        return {};
    }
    Mix_AllocateChannels(channel_count);
    Mix_ReserveChannels(loop_channel_count);

    std::vector<std::string> complaints;
    for (std::string_view const name : sound_names) {
        std::u8string const utf8 = (folder / name).replace_extension(".wav").u8string();
        std::string const file{utf8.begin(), utf8.end()};
        // Closed here, because SDL_mixer 2.6 leaves a damaged file open.
        SDL_RWops* const stream = SDL_RWFromFile(file.c_str(), "rb");
        chunks_.push_back(stream == nullptr ? nullptr : Mix_LoadWAV_RW(stream, 0));
        if (stream != nullptr) SDL_RWclose(stream);
        if (chunks_.back() == nullptr) {
            complaints.push_back(fmt::format("the sound {} is missing or damaged", file));
        }
    }
    set_volume(volume_percent_);
    return complaints;
}

void Mixer::play(Sound sound) {
    if (!chunks_.empty()) Mix_PlayChannel(-1, chunks_[static_cast<int>(sound)], 0);
}

void Mixer::set_loops(Loops const& loops) {
    if (chunks_.empty()) return;
    for (std::size_t i = 0; i < loops.size(); ++i) {
        std::optional<Sound> const wanted = loops[i];
        if (wanted == loops_[i]) continue;
        int& channel = loop_channels_[i];
        Mix_FadeOutChannel(channel, fade_milliseconds);
        channel ^= 1;
        if (wanted)
            Mix_FadeInChannel(channel, chunks_[static_cast<int>(*wanted)], -1, fade_milliseconds);
    }
    loops_ = loops;
}

void Mixer::set_volume(int percent) {
    volume_percent_ = percent;
    // Squared, because the ear hears ratios.
    if (!chunks_.empty()) Mix_MasterVolume((MIX_MAX_VOLUME * percent * percent + 9999) / 10000);
}

} // namespace ghostreef
