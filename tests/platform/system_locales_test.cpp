#include "ghostreef/platform/system_locales.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

namespace ghostreef {
namespace {

std::vector<std::string> locales_with(char const* language, char const* all, char const* lang) {
    SDL_setenv("LANGUAGE", language, 1);
    SDL_setenv("LC_ALL", all, 1);
    SDL_setenv("LC_MESSAGES", "", 1);
    SDL_setenv("LANG", lang, 1);
    return system_locales();
}

TEST(SystemLocales, ComeFromTheFirstVariableThatIsSet) {
    using testing::ElementsAre;
    EXPECT_THAT(locales_with("", "", "vi_VN.UTF-8"), ElementsAre("vi_VN"));
    EXPECT_THAT(locales_with("", "es_ES@euro", "vi_VN.UTF-8"), ElementsAre("es_ES"));
    EXPECT_THAT(locales_with("ca:es", "C", "C"), ElementsAre("ca", "es"));
}

} // namespace
} // namespace ghostreef
