#include "ghostreef/platform/system_folders.hpp"

#include <SDL.h>

#include <cstdlib>
#include <filesystem>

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
#if defined(_WIN32) || defined(__APPLE__)
    return take(SDL_GetPrefPath("", ""));
#else
    // SDL would take an empty or a relative value at its word. The XDG rules say to ignore it.
    auto const absolute_path_in = [](char const* variable) {
        char const* const value = std::getenv(variable);
        return std::string{value != nullptr && *value == '/' ? value : ""};
    };
    std::string folder = absolute_path_in("XDG_DATA_HOME");
    if (folder.empty()) {
        std::string const home = absolute_path_in("HOME");
        if (home.empty()) return {};
        folder = home + "/.local/share";
    }
    std::error_code error;
    if (std::filesystem::create_directories(folder, error))
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    return folder;
#endif
}

} // namespace ghostreef
