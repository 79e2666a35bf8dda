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

} // namespace

Font::Library::Library() {
    if (TTF_Init() != 0) throw std::runtime_error{TTF_GetError()};
}

Font::Library::~Library() {
    TTF_Quit();
}

Font::Font(std::filesystem::path file) : file_(std::move(file)) {
    face(any_size); // It shows whether the file is sound.
}

int Font::width(std::string const& text, int size) {
    constexpr std::size_t most_remembered = 1000;
    Face& sized = face(size);
    if (sized.widths.size() > most_remembered) sized.widths.clear();
    auto const [entry, is_new] = sized.widths.try_emplace(text, 0);
    if (is_new) {
        for (Run const& run : runs_of(text, size)) entry->second += run.typeface->width(run.text);
    }
    return entry->second;
}

int Font::middle(int size) {
    return face(size).own->ascent() -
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
    if (faces_.size() >= most_faces) {
        faces_.clear();
        borrowed_.forget_sizes();
    }
    std::unique_ptr<FileTypeface> own = FileTypeface::open({sdl_path(file_)}, size);
    if (!own) throw bad_asset(file_);
    return faces_[size] = {std::move(own)};
}

std::vector<Font::Run> Font::runs_of(std::string const& text, int size) {
    std::vector<Run> runs;
    for (char32_t const letter : in_visual_order(to_utf32(printable(text)))) {
        Typeface const* const typeface = typeface_with(letter, size);
        if (runs.empty() || runs.back().typeface != typeface) runs.push_back({typeface, ""});
        runs.back().text += to_utf8({&letter, 1});
    }
    return runs;
}

/// Our own, with its mark for a missing letter, if no other has it either.
Typeface const* Font::typeface_with(char32_t letter, int size) {
    FileTypeface const* const own = face(size).own.get();
    Typeface const* const other =
        own->has(letter) ? nullptr : borrowed_.typeface_with(letter, size);
    return other != nullptr ? other : own;
}

/// All runs stand on our own font's baseline, in a line of its height.
SdlOwned<SDL_Surface> Font::render_coverage(std::string const& text, int size) {
    FileTypeface const& own = *face(size).own;
    std::vector<Run> const runs = runs_of(text, size);
    if (runs.size() == 1 && runs.front().typeface == &own) return own.coverage(runs.front().text);
    SdlOwned<SDL_Surface> line{SDL_CreateRGBSurfaceWithFormat(0, width(text, size), own.height(), 8,
                                                              SDL_PIXELFORMAT_INDEX8)};
    if (!line) return line;
    int left = 0;
    for (auto const& [typeface, letters] : runs) {
        if (SdlOwned<SDL_Surface> const part = typeface->coverage(letters))
            add_coverage(*part, *line, {left, own.ascent() - typeface->ascent()});
        left += typeface->width(letters);
    }
    return line;
}

} // namespace ghostreef
