#pragma once

#include "ghostreef/view/image.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

namespace ghostreef {

/// The game's typeface, at any size. A size is the height of the em, in pixels.
class Font {
public:
    /// Throws with the file's name if it is missing or damaged.
    explicit Font(std::filesystem::path file);
    ~Font();
    Font(Font const&) = delete;
    Font& operator=(Font const&) = delete;

    [[nodiscard]] int width(std::string const& text, int size);

    /// From the top of a rendered line to halfway up its capitals.
    [[nodiscard]] int middle(int size);

    /// The picture has a margin of `edge` pixels, in which the letters get a dark rim.
    [[nodiscard]] Image render(std::string const& text, int size, Color color, int edge);

private:
    struct Face {
        std::shared_ptr<TTF_Font> font;
        std::unordered_map<std::string, int> widths; ///< Shaping is too slow for every frame.
    };

    Face& face(int size);

    std::filesystem::path file_;
    std::map<int, Face> faces_;
};

} // namespace ghostreef
