#include "ghostreef/view/widgets.hpp"

#include <algorithm>

namespace ghostreef {

void draw_heading(Stage const& stage, std::string const& title) {
    stage.text(title, {stage_middle, 32}, {ink::yellow, Align::centre, TextSize::large});
    int const half = stage.text_width(title, TextSize::large) / 2;
    for (int x = half + 20; x < stage_middle - 52; x += 16) {
        stage.sprite(sprites::dot, {stage_middle - x, 32});
        stage.sprite(sprites::dot, {stage_middle + x, 32});
    }
}

void draw_key_hints(Stage const& stage, std::span<KeyHint const> hints, bool small) {
    TextSize const size = small ? TextSize::small : TextSize::body;
    int width = -20;
    for (KeyHint const& hint : hints)
        width += stage.text_width(hint.key, size) + stage.text_width(hint.action, size) + 26;
    Point at{stage_middle - width / 2, 528};
    for (KeyHint const& hint : hints) {
        stage.text(hint.key, at, {ink::glow, Align::left, size});
        at.x += stage.text_width(hint.key, size) + 6;
        stage.text(hint.action, at, {ink::soft, Align::left, size});
        at.x += stage.text_width(hint.action, size) + 20;
    }
}

void draw_selection(Stage const& stage, Rect row) {
    stage.panel(row, ink::frame, ink::selection);
}

void draw_button(Stage const& stage, Rect area, std::string const& label, bool lit, TextSize size) {
    stage.panel(area, lit ? ink::yellow : ink::faint, lit ? ink::selection : ink::panel);
    stage.text(label, area.centre(),
               {lit ? ink::yellow : ink::plain, Align::centre, size, area.width - 2});
}

void draw_scroll_bar(Stage const& stage, Rect list, int first, int shown, int count) {
    if (shown >= count) return;
    int const length = std::max(list.height * shown / count, 12);
    stage.fill({list.right() + 5, list.y, 2, list.height}, ink::selection);
    stage.fill(
        {list.right() + 4, list.y + (list.height - length) * first / (count - shown), 4, length},
        ink::soft);
}

int draw_notice(Stage const& stage, int top, std::string const& text, Color border) {
    constexpr int most_lines = 7;
    constexpr int widest = stage_size.width - 48;
    TextStyle const style{ink::plain, Align::left, TextSize::body, widest};
    std::vector<std::string> const lines = stage.wrap(text, widest, style.size);
    int const width = lines.size() == 1 ? stage.text_width(text, style.size) : widest;
    int const line = stage.line_height(style.size);
    Rect const box{stage_middle - width / 2 - 14, top, width + 28,
                   std::min(static_cast<int>(lines.size()), most_lines) * line + 14};
    stage.panel(box, border, ink::panel);
    stage.paragraph(text, {box.x + 14, top + 6 + line / 2}, style, most_lines);
    return box.bottom();
}

} // namespace ghostreef
