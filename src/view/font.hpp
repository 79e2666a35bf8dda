#pragma once

#include "ghostreef/view/image.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <string>
#include <unordered_map>

namespace ghostreef {

/// The pixel font. It is rendered at its own size and enlarged pixel for pixel.
class Font {
public:
    static constexpr int height = 16;
    static constexpr int cap_top = 5;
    static constexpr int cap_height = 7;

    explicit Font(std::filesystem::path const& file);
    ~Font();
    Font(Font const&) = delete;
    Font& operator=(Font const&) = delete;

    [[nodiscard]] int width(std::string const& text);
    [[nodiscard]] Image render(std::string const& text, int scale, Color color) const;

private:
    TTF_Font* font_ = nullptr;
    std::unordered_map<std::string, int> widths_; ///< Shaping text is too slow for every frame.
};

} // namespace ghostreef
