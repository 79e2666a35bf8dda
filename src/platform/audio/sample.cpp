#include "ghostreef/platform/audio/sample.hpp"

#include "ghostreef/platform/sdl_path.hpp"

#include <SDL.h>

#include <cstring>

namespace ghostreef::audio {

Sample load_sample(std::filesystem::path const& file) {
    constexpr int highest_rate = 192'000;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); // A sound that is cut short would click.
    SDL_AudioSpec format{};
    Uint8* bytes = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV(sdl_path(file).c_str(), &format, &bytes, &length) == nullptr) {
        return {};
    }
    Sample sample;
    if (format.format == AUDIO_S16LSB && format.channels == 1 && format.freq <= highest_rate &&
        length >= 2) {
        sample = {format.freq, std::vector<std::int16_t>(length / 2)};
        std::memcpy(sample.values.data(), bytes, sample.values.size() * 2);
        for (std::int16_t& value : sample.values) value = SDL_SwapLE16(value);
    }
    SDL_FreeWAV(bytes);
    return sample;
}

} // namespace ghostreef::audio
