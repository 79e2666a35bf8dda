#pragma once

#include "ghostreef/view/render/image.hpp"
#include "text/system_fonts.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace ghostreef {

/// The game's typeface, at any size. A size is the height of the em, in pixels. Letters that it
/// lacks are borrowed from the system's fonts.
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
        std::unordered_map<std::string, int> widths{}; ///< Shaping is too slow for every frame.
        std::map<FontFile, std::shared_ptr<TTF_Font>> borrowed{}; ///< Null if it cannot be opened.
    };

    /// Letters in a row that one font has.
    struct Run {
        TTF_Font* font;
        std::string text;
    };

    Face& face(int size);
    std::vector<Run> runs_of(std::string const& text, int size);
    TTF_Font* font_with(char32_t letter, int size);
    std::optional<FontFile> find_fallback(char32_t letter);
    TTF_Font* borrow(FontFile const& file, int size);
    SdlOwned<SDL_Surface> render_coverage(std::string const& text, int size);

    std::filesystem::path file_;
    std::map<int, Face> faces_;
    std::unordered_map<char32_t, std::optional<FontFile>>
        fallbacks_;                                       ///< Of the letters looked for.
    std::map<FontFile, std::shared_ptr<TTF_Font>> asked_; ///< Each is opened once, in one size.
};

} // namespace ghostreef
