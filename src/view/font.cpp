#include "font.hpp"

#include "asset_file.hpp"
#include "ghostreef/maze/text.hpp"

#include <cmath>

namespace ghostreef {
namespace {

constexpr float capital_height = 0.7F;

/// How much of the pixel at `at` the letters cover, from 0 to 255. It may lie outside them.
int coverage(SDL_Surface const& glyphs, Point at) {
    if (!Rect{0, 0, glyphs.w, glyphs.h}.contains(at)) return 0;
    return static_cast<std::uint8_t const*>(glyphs.pixels)[at.y * glyphs.pitch + at.x];
}

int coverage_within(SDL_Surface const& glyphs, Point at, int reach) {
    int most = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (x * x + y * y <= reach * reach + 1)
                most = std::max(most, coverage(glyphs, at + Point{x, y}));
        }
    }
    return most;
}

} // namespace

Font::Font(std::filesystem::path file) : file_(std::move(file)) {
    if (TTF_Init() != 0) throw std::runtime_error{TTF_GetError()};
    try {
        face(18); // Any size shows whether the file is sound.
    } catch (std::runtime_error const&) {
        TTF_Quit();
        throw;
    }
}

Font::~Font() {
    faces_.clear();
    TTF_Quit();
}

int Font::width(std::string const& text, int size) {
    constexpr std::size_t most_remembered = 1000;
    Face& sized = face(size);
    if (sized.widths.size() > most_remembered) sized.widths.clear();
    auto const [entry, is_new] = sized.widths.try_emplace(text, 0);
    if (is_new) TTF_SizeUTF8(sized.font.get(), printable(text).c_str(), &entry->second, nullptr);
    return entry->second;
}

int Font::middle(int size) {
    return TTF_FontAscent(face(size).font.get()) -
           static_cast<int>(std::lround(static_cast<float>(size) * capital_height / 2));
}

Image Font::render(std::string const& text, int size, Color color, int edge) {
    SdlOwned<SDL_Surface> const glyphs{TTF_RenderUTF8_Shaded(
        face(size).font.get(), printable(text).c_str(), {255, 255, 255, 255}, {0, 0, 0, 255})};
    if (!glyphs) return {{1, 1}, color.with_alpha(0)};
    Image image{{glyphs->w + 2 * edge, glyphs->h + 2 * edge}, color.with_alpha(0)};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            Point const at{x - edge, y - edge};
            int const letter = coverage(*glyphs, at);
            int const covered = edge > 0 ? coverage_within(*glyphs, at, edge) : letter;
            Color const shade =
                edge > 0 ? mix(ink::night, color, static_cast<float>(letter) / 255) : color;
            image[{x, y}] = shade.with_alpha(covered * color.alpha / 255).argb();
        }
    }
    return image;
}

Font::Face& Font::face(int size) {
    // Dragging the window's edge asks for one size after another.
    constexpr std::size_t most_faces = 12;
    if (auto const kept = faces_.find(size); kept != faces_.end()) return kept->second;
    if (faces_.size() >= most_faces) faces_.clear();
    TTF_Font* const font = TTF_OpenFont(sdl_path(file_).c_str(), std::max(size, 1));
    if (font == nullptr) throw bad_asset(file_);
    // Letters placed at fractions of a pixel keep their spacing even in small sizes.
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return faces_[size] = {{font, TTF_CloseFont}, {}};
}

} // namespace ghostreef
