#include "ghostreef/platform/audio/sample.hpp"

#include "ghostreef/platform/sdl_path.hpp"

#include <SDL.h>

namespace ghostreef::audio {

// Not Mix_LoadWAV: in the device's format a recording takes four to twelve times the memory.
Sample::Sample(std::filesystem::path const& file) {
    constexpr int highest_rate = 192'000;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); // A sound that is cut short would click.
    SDL_AudioSpec format{};
    Uint32 length = 0;
    if (SDL_LoadWAV(sdl_path(file).c_str(), &format, &bytes_, &length) == nullptr) {
        bytes_ = nullptr;
    } else if (format.format == AUDIO_S16LSB && format.channels == 1 &&
               format.freq <= highest_rate) {
        rate_ = format.freq;
        values_ = {reinterpret_cast<std::int16_t const*>(bytes_), length / 2};
    }
}

Sample::~Sample() {
    SDL_FreeWAV(bytes_);
}

} // namespace ghostreef::audio
