#include "ghostreef/platform/system_folders.hpp"

#include "ghostreef/platform/sdl_path.hpp"

#include <SDL.h>

#include <filesystem>

namespace ghostreef {
namespace {

std::string take(char* from_sdl) {
    std::string text = from_sdl == nullptr ? "" : from_sdl;
    SDL_free(from_sdl);
    return text;
}

/// SDL would take an empty or a relative value at its word. The XDG rules say to ignore it.
std::string absolute_path_in(char const* variable) {
    char const* const value = SDL_getenv(variable);
    return value != nullptr && from_sdl_path(value).is_absolute() ? value : "";
}

} // namespace

std::string program_folder() {
    return take(SDL_GetBasePath());
}

std::string data_home() {
    std::string folder = absolute_path_in("XDG_DATA_HOME");
    if (folder.empty()) {
#if defined(_WIN32) || defined(__APPLE__)
        // With no names, it ends in more than one separator.
        folder = take(SDL_GetPrefPath("", ""));
        return folder.erase(folder.find_last_not_of("/\\") + 1);
#else
        std::string const home = absolute_path_in("HOME");
        if (home.empty()) return {};
        folder = home + "/.local/share";
#endif
    }
    std::error_code error;
    std::filesystem::path const path = from_sdl_path(folder);
    if (std::filesystem::create_directories(path, error))
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, error);
    return folder;
}

} // namespace ghostreef
