#pragma once

#include "text/system_fonts.hpp"
#include "text/typeface.hpp"

#include <SDL_ttf.h>

#include <memory>

namespace ghostreef {

/// A font file, read by SDL2_ttf.
class FileTypeface final : public Typeface {
public:
    /// Null if it cannot be opened.
    static std::unique_ptr<FileTypeface> open(FontFile const& file, int size);

    explicit FileTypeface(TTF_Font* font) : font_(font, TTF_CloseFont) {}

    [[nodiscard]] bool has(char32_t letter) const;
    [[nodiscard]] int height() const;
    [[nodiscard]] int width(std::string const& text) const override;
    [[nodiscard]] int ascent() const override;
    [[nodiscard]] SdlOwned<SDL_Surface> coverage(std::string const& text) const override;

private:
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font_;
};

} // namespace ghostreef
