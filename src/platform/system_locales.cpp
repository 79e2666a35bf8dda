#include "ghostreef/platform/system_locales.hpp"

#include <SDL.h>

#include <sstream>

namespace ghostreef {

std::vector<std::string> system_locales() {
    std::vector<std::string> locales;
    // In gettext's order. SDL knows only two of these, and takes them the other way round.
    for (char const* const variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        char const* const value = SDL_getenv(variable);
        std::istringstream list{value == nullptr ? "" : value};
        for (std::string locale; std::getline(list, locale, ':');)
            locales.push_back(locale.substr(0, locale.find_first_of(".@")));
        if (!locales.empty()) return locales;
    }
    SDL_Locale* const preferred = SDL_GetPreferredLocales();
    for (SDL_Locale const* one = preferred; one != nullptr && one->language != nullptr; ++one) {
        locales.emplace_back(one->language);
        if (one->country != nullptr) locales.back() += std::string{"_"} + one->country;
    }
    SDL_free(preferred);
    return locales;
}

} // namespace ghostreef
