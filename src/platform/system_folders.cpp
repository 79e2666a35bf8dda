#include "ghostreef/platform/system_folders.hpp"

#include <SDL.h>

namespace ghostreef {
namespace {

std::string take(char* from_sdl) {
    std::string text = from_sdl == nullptr ? "" : from_sdl;
    SDL_free(from_sdl);
    return text;
}

} // namespace

std::string program_folder() {
    return take(SDL_GetBasePath());
}

std::string data_home() {
    return take(SDL_GetPrefPath("", ""));
}

} // namespace ghostreef
