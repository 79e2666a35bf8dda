#include "ghostreef/base/text.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// No line of the stage holds more characters, however small they are.
constexpr std::size_t longest_line = 300;

/// Below this, text is cut short rather than made smaller.
int smallest_em(TextSize size) {
    return std::max(static_cast<int>(size) * 3 / 4, 13);
}

int enlarged_em(TextSize size) {
    switch (size) {
    case TextSize::small: return 19;
    case TextSize::body: return 22;
    case TextSize::large: return 27;
    default: return static_cast<int>(size);
    }
}

constexpr int line_height_for(int em) {
    return em * 4 / 3;
}

/// How many of the characters fit in `pixels`, followed by `suffix`.
std::size_t fitting_length(Canvas const& canvas, std::u32string_view text, int em, int pixels,
                           std::string const& suffix) {
    std::size_t fits = 0;
    std::size_t too_many = std::min(text.size(), longest_line) + 1;
    while (too_many - fits > 1) {
        std::size_t const middle = (fits + too_many) / 2;
        bool const is_short =
            canvas.text_width(to_utf8(text.substr(0, middle)) + suffix, em) <= pixels;
        (is_short ? fits : too_many) = middle;
    }
    return fits;
}

/// Where to end a line of which only `length` letters fit: at a space, or else between the folders
/// of a path.
std::size_t break_in(std::u32string_view line, std::size_t length) {
    for (std::u32string_view const marks : {U" ", U"/\\"}) {
        std::size_t const mark = line.find_last_of(marks, length);
        if (mark != std::u32string_view::npos && mark > 0) return mark;
    }
    return std::max<std::size_t>(length, 1);
}

} // namespace

int Stage::em_of(TextSize size) const {
    int const wanted =
        canvas_.display_options.large_text ? enlarged_em(size) : static_cast<int>(size);
    return std::max(wanted - shrinkage_, smallest_em(size));
}

Stage Stage::fitted(std::function<bool(Stage const&)> const& has_room) const {
    Stage smaller = *this;
    while (smaller.em_of(TextSize::body) > smallest_em(TextSize::body) && !has_room(smaller))
        ++smaller.shrinkage_;
    return smaller;
}

Stage Stage::fitted_to_paragraphs(std::span<std::string const> texts, Size room) const {
    return fitted([&](Stage const& smaller) {
        return std::ranges::all_of(texts, [&](std::string const& text) {
            return smaller.paragraph_size(text, {.max_width = room.width}).height <= room.height;
        });
    });
}

int Stage::text_width(std::string const& text, TextSize size) const {
    return units_covering(canvas_.text_width(text, to_pixels(size)));
}

int Stage::line_height(TextSize size) {
    return line_height_for(static_cast<int>(size));
}

std::vector<std::string> Stage::wrap(std::string const& text, int width, TextSize size) const {
    return wrap_at(text, width, em_of(size));
}

std::vector<std::string> Stage::wrap_at(std::string const& text, int width, int em) const {
    constexpr std::size_t most_lines = stage_size.height / line_height_for(13);
    std::vector<std::string> lines;
    std::u32string const characters = to_utf32(text.substr(0, 4 * longest_line * most_lines));
    for (std::u32string_view rest = characters; !rest.empty() && lines.size() <= most_lines;) {
        std::u32string_view const line = rest.substr(0, rest.find(U'\n'));
        std::size_t length = fitting_length(canvas_, line, to_pixels(em), to_pixels(width), "");
        if (length < line.size()) length = break_in(line, length);
        lines.push_back(to_utf8(line.substr(0, length)));
        rest.remove_prefix(length);
        if (rest.starts_with(U' ') || rest.starts_with(U'\n')) rest.remove_prefix(1);
    }
    return lines;
}

bool Stage::fits(std::string const& text, int width, int em) const {
    // One pixel is for what rounding takes.
    return text.size() <= 4 * longest_line &&
           canvas_.text_width(text, to_pixels(em)) <= to_pixels(width) + 1;
}

void Stage::text(std::string const& text, Point at, TextStyle const& style) const {
    int em = style.may_grow ? em_of(style.size) : static_cast<int>(style.size);
    while (em > smallest_em(style.size) && !fits(text, style.max_width, em)) --em;
    draw_line(text, at, style, em);
}

void Stage::draw_line(std::string const& text, Point at, TextStyle const& style, int em) const {
    if (text.empty()) return;
    int const size = to_pixels(em);
    auto const draw = [&](std::string const& line, Drawn::Kind kind) {
        int const width = canvas_.text_width(line, size);
        Point const left = to_pixels(at) - Point{width * static_cast<int>(style.align) / 2, 0};
        canvas_.text(line, left, size, style.color, style.rim);
        if (canvas_.watcher)
            canvas_.watcher({kind, {left.x, left.y - size / 2, width, size}, line});
    };
    if (fits(text, style.max_width, em)) {
        draw(text, Drawn::Kind::text);
        return;
    }
    std::u32string const characters = to_utf32(text);
    std::size_t const kept =
        fitting_length(canvas_, characters, size, to_pixels(style.max_width) + 1, "…");
    draw(to_utf8(characters.substr(0, kept)) + "…", Drawn::Kind::cut_text);
}

Size Stage::paragraph_size(std::string const& text, TextStyle const& style) const {
    Size size;
    for (std::string const& line : wrap(text, style.max_width, style.size)) {
        size.width = std::max(size.width, text_width(line, style.size));
        size.height += line_height_for(em_of(style.size));
    }
    return size;
}

void Stage::paragraph(std::string const& text, Point at, TextStyle const& style,
                      int most_lines) const {
    int const line = line_height(style.size);
    paragraph_within(text, at - Point{0, line / 2}, style, most_lines * line);
}

void Stage::paragraph_within(std::string const& text, Point top, TextStyle const& style,
                             int height) const {
    int em = em_of(style.size);
    auto const most_lines = [&] { return std::max(height / line_height_for(em), 1); };
    std::vector<std::string> lines = wrap_at(text, style.max_width, em);
    while (std::ssize(lines) > most_lines() && em > smallest_em(style.size))
        lines = wrap_at(text, style.max_width, --em);
    if (std::ssize(lines) > most_lines()) {
        lines[most_lines() - 1] += " " + lines[most_lines()];
        lines.resize(most_lines());
    }
    Point at = top + Point{0, std::min(line_height_for(em), height) / 2};
    for (std::string const& line : lines) {
        draw_line(line, at, style, em);
        at.y += line_height_for(em);
    }
}

} // namespace ghostreef
