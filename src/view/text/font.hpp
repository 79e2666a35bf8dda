#pragma once

#include "ghostreef/view/render/image.hpp"
#include "text/borrowed_letters.hpp"
#include "text/file_typeface.hpp"

#include <filesystem>
#include <map>
#include <memory>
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

    [[nodiscard]] int width(std::string const& text, int size);

    /// From the top of a rendered line to halfway up its capitals.
    [[nodiscard]] int middle(int size);

    /// The picture has a margin of `edge` pixels, in which the letters get a dark rim.
    [[nodiscard]] Image render(std::string const& text, int size, Color color, int edge);

private:
    /// SDL2_ttf counts how often it is started.
    struct Library {
        Library();
        ~Library();
        Library(Library const&) = delete;
        Library& operator=(Library const&) = delete;
    };

    struct Face {
        std::unique_ptr<FileTypeface> own;
        std::unordered_map<std::string, int> widths{}; ///< Shaping is too slow for every frame.
    };

    /// Letters in a row that one typeface has.
    struct Run {
        Typeface const* typeface;
        std::string text;
    };

    Face& face(int size);
    std::vector<Run> runs_of(std::string const& text, int size);
    Typeface const* typeface_with(char32_t letter, int size);
    SdlOwned<SDL_Surface> render_coverage(std::string const& text, int size);

    Library library_;
    std::filesystem::path file_;
    std::map<int, Face> faces_;
    BorrowedLetters borrowed_;
};

} // namespace ghostreef
