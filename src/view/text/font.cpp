#include "text/font.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/view/text/visual_order.hpp"
#include "render/asset_file.hpp"

#include <cmath>

namespace ghostreef {
namespace {

constexpr float capital_height = 0.7F;
constexpr int any_size = 18;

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

void add_coverage(SDL_Surface const& part, SDL_Surface& line, Point at) {
    Rect const area = intersection({at.x, at.y, part.w, part.h}, {0, 0, line.w, line.h});
    for (int y = area.y; y < area.bottom(); ++y) {
        auto* const row = static_cast<std::uint8_t*>(line.pixels) + y * line.pitch;
        for (int x = area.x; x < area.right(); ++x)
            row[x] = static_cast<std::uint8_t>(coverage(part, Point{x, y} - at));
    }
}

SdlOwned<SDL_Surface> coverage_of(TTF_Font* font, std::string const& text) {
    return SdlOwned<SDL_Surface>{
        TTF_RenderUTF8_Shaded(font, text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255})};
}

int width_of(TTF_Font* font, std::string const& text) {
    int width = 0;
    TTF_SizeUTF8(font, text.c_str(), &width, nullptr);
    return width;
}

bool has_letter(TTF_Font* font, char32_t letter) {
    return font != nullptr && TTF_GlyphIsProvided32(font, letter) != 0;
}

/// Null if it cannot be opened.
std::shared_ptr<TTF_Font> open_font(FontFile const& file, int size) {
    TTF_Font* const font = TTF_OpenFontIndex(file.path.c_str(), std::max(size, 1), file.index);
    if (font == nullptr) return nullptr;
    // Letters placed at fractions of a pixel keep their spacing even in small sizes.
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return {font, TTF_CloseFont};
}

} // namespace

Font::Font(std::filesystem::path file) : file_(std::move(file)) {
    if (TTF_Init() != 0) throw std::runtime_error{TTF_GetError()};
    try {
        face(any_size); // It shows whether the file is sound.
    } catch (std::runtime_error const&) {
        TTF_Quit();
        throw;
    }
}

Font::~Font() {
    faces_.clear();
    asked_.clear();
    TTF_Quit();
}

int Font::width(std::string const& text, int size) {
    constexpr std::size_t most_remembered = 1000;
    Face& sized = face(size);
    if (sized.widths.size() > most_remembered) sized.widths.clear();
    auto const [entry, is_new] = sized.widths.try_emplace(text, 0);
    if (is_new) {
        for (Run const& run : runs_of(text, size)) entry->second += width_of(run.font, run.text);
    }
    return entry->second;
}

int Font::middle(int size) {
    return TTF_FontAscent(face(size).font.get()) -
           static_cast<int>(std::lround(static_cast<float>(size) * capital_height / 2));
}

Image Font::render(std::string const& text, int size, Color color, int edge) {
    SdlOwned<SDL_Surface> const glyphs = render_coverage(text, size);
    if (!glyphs) return {{1, 1}, color.with_alpha(0)};
    return paint_pixels({glyphs->w + 2 * edge, glyphs->h + 2 * edge}, [&](int x, int y) {
        Point const at{x - edge, y - edge};
        int const letter = coverage(*glyphs, at);
        int const covered = edge > 0 ? coverage_within(*glyphs, at, edge) : letter;
        Color const shade =
            edge > 0 ? mix(ink::night, color, static_cast<float>(letter) / 255) : color;
        return shade.with_alpha(covered * color.alpha / 255);
    });
}

Font::Face& Font::face(int size) {
    // Dragging the window's edge asks for one size after another.
    constexpr std::size_t most_faces = 20;
    if (auto const kept = faces_.find(size); kept != faces_.end()) return kept->second;
    if (faces_.size() >= most_faces) faces_.clear();
    std::shared_ptr<TTF_Font> font = open_font({sdl_path(file_)}, size);
    if (!font) throw bad_asset(file_);
    return faces_[size] = {std::move(font)};
}

std::vector<Font::Run> Font::runs_of(std::string const& text, int size) {
    std::vector<Run> runs;
    for (char32_t const letter : in_visual_order(to_utf32(printable(text)))) {
        TTF_Font* const font = font_with(letter, size);
        if (runs.empty() || runs.back().font != font) runs.push_back({font, ""});
        runs.back().text += to_utf8({&letter, 1});
    }
    return runs;
}

/// Our own, with its mark for a missing letter, if no other has it either.
TTF_Font* Font::font_with(char32_t letter, int size) {
    TTF_Font* const own = face(size).font.get();
    if (has_letter(own, letter)) return own;
    auto const [entry, is_new] = fallbacks_.try_emplace(letter);
    std::optional<FontFile>& fallback = entry->second;
    if (is_new) fallback = find_fallback(letter);
    TTF_Font* const borrowed = fallback ? borrow(*fallback, size) : nullptr;
    return borrowed != nullptr ? borrowed : own;
}

std::optional<FontFile> Font::find_fallback(char32_t letter) {
    for (FontFile const& file : system_fonts_for(letter)) {
        auto const [entry, is_new] = asked_.try_emplace(file);
        if (is_new) entry->second = open_font(file, any_size);
        if (has_letter(entry->second.get(), letter)) return file;
    }
    return std::nullopt;
}

TTF_Font* Font::borrow(FontFile const& file, int size) {
    auto const [entry, is_new] = face(size).borrowed.try_emplace(file);
    if (is_new) entry->second = open_font(file, size);
    return entry->second.get();
}

/// All runs stand on our own font's baseline, in a line of its height.
SdlOwned<SDL_Surface> Font::render_coverage(std::string const& text, int size) {
    TTF_Font* const own = face(size).font.get();
    std::vector<Run> const runs = runs_of(text, size);
    if (runs.size() == 1 && runs.front().font == own) return coverage_of(own, runs.front().text);
    SdlOwned<SDL_Surface> line{SDL_CreateRGBSurfaceWithFormat(
        0, width(text, size), TTF_FontHeight(own), 8, SDL_PIXELFORMAT_INDEX8)};
    if (!line) return line;
    int left = 0;
    for (Run const& run : runs) {
        if (SdlOwned<SDL_Surface> const part = coverage_of(run.font, run.text))
            add_coverage(*part, *line, {left, TTF_FontAscent(own) - TTF_FontAscent(run.font)});
        left += width_of(run.font, run.text);
    }
    return line;
}

} // namespace ghostreef
