#include "ghostreef/view/render/canvas.hpp"
#include "text/font.hpp"

#include <algorithm>

namespace ghostreef {

void Canvas::text(std::string const& text, Point at, int size, Color color, Rim rim) {
    if (text.empty()) return;
    int const edge = rim == Rim::dark ? std::clamp(size / 9, 1, 5) : 0;
    picture(picture_name("text", size, edge, color.argb(), text), 0,
            at - Point{edge, edge + font_->middle(size)},
            [&] { return font_->render(text, size, color, edge); });
}

int Canvas::text_width(std::string const& text, int size) const {
    return font_->width(text, size);
}

} // namespace ghostreef
