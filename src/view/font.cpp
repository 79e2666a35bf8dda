#include "font.hpp"

#include "asset_file.hpp"
#include "ghostreef/maze/text.hpp"

namespace ghostreef {

Font::Font(std::filesystem::path const& file) {
    if (TTF_Init() != 0) throw std::runtime_error{TTF_GetError()};
    font_ = TTF_OpenFont(sdl_path(file).c_str(), height);
    if (font_ == nullptr) {
        TTF_Quit();
        throw bad_asset(file);
    }
    TTF_SetFontHinting(font_, TTF_HINTING_NONE);
}

Font::~Font() {
    TTF_CloseFont(font_);
    TTF_Quit();
}

int Font::width(std::string const& text) {
    constexpr std::size_t most_remembered = 1000;
    if (widths_.size() > most_remembered) widths_.clear();
    auto const [entry, is_new] = widths_.try_emplace(text, 0);
    if (is_new) TTF_SizeUTF8(font_, printable(text).c_str(), &entry->second, nullptr);
    return entry->second;
}

Image Font::render(std::string const& text, int scale, Color color) const {
    SdlOwned<SDL_Surface> const glyphs{TTF_RenderUTF8_Shaded(font_, printable(text).c_str(),
                                                             {255, 255, 255, 255}, {0, 0, 0, 255})};
    if (!glyphs) return {{1, 1}, color.with_alpha(0)};
    Image image{{glyphs->w * scale, glyphs->h * scale}, color.with_alpha(0)};
    auto const* const coverage = static_cast<std::uint8_t const*>(glyphs->pixels);
    for (int y = 0; y < glyphs->h; ++y) {
        for (int x = 0; x < glyphs->w; ++x) {
            if (coverage[y * glyphs->pitch + x] >= 128)
                image.fill({x * scale, y * scale, scale, scale}, color);
        }
    }
    return image;
}

} // namespace ghostreef
