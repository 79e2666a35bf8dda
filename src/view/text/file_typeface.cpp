#include "text/file_typeface.hpp"

#include <algorithm>

namespace ghostreef {

std::unique_ptr<FileTypeface> FileTypeface::open(FontFile const& file, int size) {
    TTF_Font* const font = TTF_OpenFontIndex(file.path.c_str(), std::max(size, 1), file.index);
    if (font == nullptr) return nullptr;
    // Letters placed at fractions of a pixel keep their spacing even in small sizes.
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return std::make_unique<FileTypeface>(font);
}

bool FileTypeface::has(char32_t letter) const {
    return TTF_GlyphIsProvided32(font_.get(), letter) != 0;
}

int FileTypeface::height() const {
    return TTF_FontHeight(font_.get());
}

int FileTypeface::width(std::string const& text) const {
    int width = 0;
    TTF_SizeUTF8(font_.get(), text.c_str(), &width, nullptr);
    return width;
}

int FileTypeface::ascent() const {
    return TTF_FontAscent(font_.get());
}

SdlOwned<SDL_Surface> FileTypeface::coverage(std::string const& text) const {
    return SdlOwned<SDL_Surface>{
        TTF_RenderUTF8_Shaded(font_.get(), text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255})};
}

} // namespace ghostreef
