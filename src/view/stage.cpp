#include "ghostreef/view/stage.hpp"

#include "ghostreef/maze/text.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

/// No line of the stage holds more characters, however small they are.
constexpr std::size_t longest_line = 300;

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

/// Half of a box whose corners have the radius `size.height`, from its `first_row` on.
Image paint_panel_end(Size size, int first_row, int thickness, Color border, Color inside) {
    Image image{size, border.with_alpha(0)};
    auto const radius = static_cast<float>(size.height);
    // How far a pixel lies beyond the straight part of the box, along one axis.
    auto const beyond = [radius](int at, int length) {
        return std::max(radius - static_cast<float>(std::min(at, length - 1 - at)) - 0.5F, 0.0F);
    };
    for (int y = 0; y < size.height; ++y) {
        float const dy = beyond(first_row + y, 2 * size.height);
        for (int x = 0; x < size.width; ++x) {
            float const dx = beyond(x, size.width);
            float const depth = radius - std::sqrt(dx * dx + dy * dy) + 0.5F;
            Color const color =
                mix(border, inside, std::clamp(depth - static_cast<float>(thickness), 0.0F, 1.0F));
            image[{x, y}] = mix(color.with_alpha(0), color, std::clamp(depth, 0.0F, 1.0F)).argb();
        }
    }
    return image;
}

} // namespace

Stage::Stage(Canvas& canvas)
    : canvas_(canvas),
      scale_(std::max(std::min(static_cast<float>(canvas.size().width) / stage_size.width,
                               static_cast<float>(canvas.size().height) / stage_size.height),
                      0.25F)),
      origin_{(canvas.size().width - to_pixels(stage_size.width)) / 2,
              (canvas.size().height - to_pixels(stage_size.height)) / 2} {}

int Stage::to_pixels(int length) const {
    return static_cast<int>(std::lround(static_cast<float>(length) * scale_));
}

Point Stage::to_pixels(Point point) const {
    return origin_ + Point{to_pixels(point.x), to_pixels(point.y)};
}

Rect Stage::to_pixels(Rect area) const {
    Point const corner = to_pixels(area.corner());
    return {corner.x, corner.y, to_pixels(area.width), to_pixels(area.height)};
}

Point Stage::from_pixels(Point pixel) const {
    auto const units = [this](int pixels) {
        return static_cast<int>(std::floor(static_cast<float>(pixels) / scale_));
    };
    return {units(pixel.x - origin_.x), units(pixel.y - origin_.y)};
}

Rect Stage::band(int top, int bottom) const {
    return {0, origin_.y + to_pixels(top), canvas_.size().width, to_pixels(bottom - top)};
}

int Stage::text_width(std::string const& text, TextSize size) const {
    return static_cast<int>(
        std::ceil(static_cast<float>(canvas_.text_width(text, to_pixels(size))) / scale_));
}

int Stage::line_height(TextSize size) {
    return static_cast<int>(size) * 4 / 3;
}

std::vector<std::string> Stage::wrap(std::string const& text, int width, TextSize size) const {
    std::vector<std::string> lines;
    std::u32string const characters = to_utf32(text);
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::u32string_view const line = rest.substr(0, rest.find(U'\n'));
        std::size_t length = fitting_length(canvas_, line, to_pixels(size), to_pixels(width), "");
        if (length < line.size()) {
            std::size_t const space = line.rfind(U' ', length);
            length = std::max<std::size_t>(space == std::u32string_view::npos ? length : space, 1);
        }
        lines.push_back(to_utf8(line.substr(0, length)));
        rest.remove_prefix(length);
        if (rest.starts_with(U' ') || rest.starts_with(U'\n')) rest.remove_prefix(1);
    }
    return lines;
}

void Stage::text(std::string const& text, Point at, TextStyle const& style) const {
    if (text.empty()) return;
    int const em = to_pixels(style.size);
    int const room = to_pixels(style.max_width) + 1; // For what rounding takes.
    auto const draw = [&](std::string const& line, int width) {
        canvas_.text(line, to_pixels(at) - Point{width * static_cast<int>(style.align) / 2, 0}, em,
                     style.color, style.rim);
    };
    int const width = text.size() > 4 * longest_line ? room + 1 : canvas_.text_width(text, em);
    if (width <= room) {
        draw(text, width);
        return;
    }
    std::u32string const characters = to_utf32(text);
    std::string const cut =
        to_utf8(characters.substr(0, fitting_length(canvas_, characters, em, room, "…"))) + "…";
    draw(cut, canvas_.text_width(cut, em));
}

void Stage::paragraph(std::string const& text, Point at, TextStyle const& style,
                      int most_lines) const {
    std::vector<std::string> lines =
        wrap(text.substr(0, 4 * longest_line * most_lines), style.max_width, style.size);
    if (std::ssize(lines) > most_lines) {
        lines[most_lines - 1] += " " + lines[most_lines];
        lines.resize(most_lines);
    }
    for (std::string const& line : lines) {
        this->text(line, at, style);
        at.y += line_height(style.size);
    }
}

void Stage::panel(Rect area, Color border, Color inside) const {
    Rect const box = to_pixels(area);
    int const radius = std::min(to_pixels(12), box.height * 2 / 5);
    int const thickness = std::max(static_cast<int>(scale_ * 1.4F), 1);
    // Only its two rounded ends are pictures, so that a large panel takes little memory.
    auto const draw_end = [&](int first_row, int y) {
        canvas_.picture(
            picture_name("panel", box.width, radius, first_row, border.argb(), inside.argb()), 0,
            {box.x, y}, [&] {
                return paint_panel_end({box.width, radius}, first_row, thickness, border, inside);
            });
    };
    draw_end(0, box.y);
    draw_end(radius, box.bottom() - radius);
    int const top = box.y + radius;
    int const height = box.height - 2 * radius;
    canvas_.fill({box.x, top, thickness, height}, border);
    canvas_.fill({box.x + thickness, top, box.width - 2 * thickness, height}, inside);
    canvas_.fill({box.right() - thickness, top, thickness, height}, border);
}

} // namespace ghostreef
