#include "text/system_fonts.hpp"

#ifdef GHOSTREEF_FONTCONFIG
#include <fontconfig/fontconfig.h>

#include <memory>
#endif

namespace ghostreef {

#ifdef GHOSTREEF_FONTCONFIG

std::vector<FontFile> system_fonts_for(char32_t letter) {
    static std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> const config{
        FcInitLoadConfigAndFonts(), FcConfigDestroy};
    using OwnedPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    auto const* const like_ours =
        reinterpret_cast<FcChar8 const*>("sans-serif:medium:scalable=true:color=false");
    OwnedPattern const wanted{FcNameParse(like_ours), FcPatternDestroy};
    std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> const letters{FcCharSetCreate(),
                                                                          FcCharSetDestroy};
    if (!config || !wanted || !letters) return {};
    FcCharSetAddChar(letters.get(), letter);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, letters.get());
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    OwnedPattern const best{FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy};
    FcChar8* path = nullptr;
    if (!best || FcPatternGetString(best.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
    FontFile file{reinterpret_cast<char const*>(path)};
    FcPatternGetInteger(best.get(), FC_INDEX, 0, &file.index);
    return {file};
}

#else

std::vector<FontFile> system_fonts_for(char32_t /*letter*/) {
    // Between them, these cover the scripts that macOS comes with.
    return {{"/System/Library/Fonts/Helvetica.ttc"},
            {"/System/Library/Fonts/Hiragino Sans GB.ttc"},
            {"/System/Library/Fonts/Supplemental/Arial Unicode.ttf"}};
}

#endif

} // namespace ghostreef
