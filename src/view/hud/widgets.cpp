#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr int after_key = 5;
constexpr int between_hints = 14;

int width_of(Stage const& stage, std::span<KeyHint const> hints) {
    int width = -between_hints;
    for (KeyHint const& hint : hints) {
        width += key_width(stage, hint.key) + after_key +
                 stage.text_width(hint.action, TextSize::small) + between_hints;
    }
    return width;
}

/// A copper ripple that dies away to the right. `unit` is in pixels.
Image paint_ripple(Size size, float unit) {
    Image image{size, ink::copper.with_alpha(0)};
    for (int x = 0; x < size.width; ++x) {
        float const left = 1 - static_cast<float>(x) / static_cast<float>(size.width);
        float const crest = static_cast<float>(size.height) / 2 +
                            2.5F * unit * left * std::sin(static_cast<float>(x) / (5 * unit));
        for (int y = 0; y < size.height; ++y) {
            float const depth = unit + 0.5F - std::abs(static_cast<float>(y) + 0.5F - crest);
            float const cover = std::clamp(depth, 0.0F, 1.0F) * std::min(2 * left, 1.0F);
            image[{x, y}] = ink::copper.with_alpha(static_cast<int>(255 * cover)).argb();
        }
    }
    return image;
}

} // namespace

Stage game_stage(Stage const& stage) {
    constexpr int width = 540;
    return stage.filling({stage_middle - width / 2, -hud_height, width, stage_size.height});
}

Stage stacked_page(Stage const& stage, Rect first, Rect second) {
    constexpr int margin = 6;
    int const width = std::max(first.width, second.width) + 2 * margin;
    return stage.stacking({{page_area.x - margin, 8, width, page_area.y - margin - 8},
                           first.inset(-margin),
                           second.inset(-margin)});
}

int draw_heading(Stage const& stage, std::string const& title, int right) {
    constexpr int left = page_area.x + 54;
    right = std::min(right, stage.area().right());
    int const width = std::min(stage.text_width(title, TextSize::heading), right - left);
    stage.text(title, {left, 36}, {ink::pearl, Align::left, TextSize::heading, right - left});
    Rect const ripple = stage.to_pixels(Rect{left, 60, width + 80, 10});
    stage.canvas().picture(picture_name("ripple"), ripple.width, ripple.corner(), [&] {
        return paint_ripple(ripple.size(), static_cast<float>(ripple.height) / 10);
    });
    return left + width;
}

void draw_pane(Stage const& stage, Rect area) {
    stage.panel(area, ink::frame.with_alpha(150), ink::night.with_alpha(200));
}

void draw_plaque(Stage const& stage, Rect area) {
    stage.panel(area, mix(ink::copper, ink::panel, 0.3F), ink::panel);
}

int key_width(Stage const& stage, std::string const& key) {
    return std::max(stage.text_width(key, TextSize::small) + 10, 20);
}

int draw_key(Stage const& stage, std::string const& key, Point left) {
    Rect const cap{left.x, left.y - 10, key_width(stage, key), 20};
    stage.panel(cap, ink::frame, ink::selection);
    stage.text(key, cap.centre(), {ink::glow, Align::centre, TextSize::small});
    return cap.right();
}

void draw_key_hints(Stage const& whole_stage, std::span<KeyHint const> hints) {
    if (hints.empty()) return;
    constexpr int y = stage_size.height - key_hints_height / 2;
    Stage const stage = whole_stage.fitted([hints](Stage const& smaller) {
        return width_of(smaller, hints) <= stage_size.width - 16;
    });
    int const width = width_of(stage, hints);
    Color const backing = ink::night.with_alpha(215);
    int x = std::max(stage_middle - width / 2, 2);
    stage.panel({x - 3, y - key_hints_height / 2, width + 12, key_hints_height}, backing, backing);
    for (KeyHint const& hint : hints) {
        x = draw_key(stage, hint.key, {x, y}) + after_key;
        stage.text(hint.action, {x, y}, {ink::soft, Align::left, TextSize::small});
        x += stage.text_width(hint.action, TextSize::small) + between_hints;
    }
}

void draw_selection(Stage const& stage, Rect row) {
    stage.panel(row, ink::copper, ink::selection);
}

void draw_button(Stage const& stage, Rect area, std::string const& label, bool lit, TextSize size) {
    stage.mark_clickable(area);
    stage.panel(area, lit ? ink::brass : ink::frame, lit ? ink::copper : ink::panel);
    stage.text(label, area.centre(),
               {lit ? ink::night : ink::pearl, Align::centre, size, area.width - 6});
}

void draw_tag(Stage const& stage, Point centre, std::string const& text, Color color,
              TextSize size) {
    int const height = static_cast<int>(size) + 12;
    Rect const room = stage.area();
    Rect tag =
        centred_on(centre, {std::min(stage.text_width(text, size) + height, room.width), height});
    tag.x = std::max(std::min(tag.x, room.right() - tag.width), room.x);
    stage.panel(tag, color, ink::night.with_alpha(230));
    stage.text(text, tag.centre(), {color, Align::centre, size, room.width - 16});
}

void draw_tally(Stage const& stage, Point centre, std::string const& figure,
                std::string const& name, int room) {
    stage.text(figure, centre - Point{0, 11}, {ink::brass, Align::centre, TextSize::large, room});
    stage.text(name, centre + Point{0, 15}, {ink::soft, Align::centre, TextSize::small, room});
}

void draw_scroll_bar(Stage const& stage, Rect list, int first, int shown, int count) {
    if (shown >= count) return;
    int const length = std::max(list.height * shown / count, 12);
    stage.fill({list.right() + 4, list.y, 2, list.height}, ink::selection);
    stage.fill(
        {list.right() + 3, list.y + (list.height - length) * first / (count - shown), 4, length},
        ink::soft);
}

void draw_notice(Stage const& stage, std::string const& text, Color border) {
    constexpr int highest = 170;
    TextStyle const style{ink::pearl, Align::left, TextSize::body,
                          std::min(760, stage.area().width - 40)};
    Size const size = stage.paragraph_size(text, style);
    int const width = size.height > highest ? style.max_width : size.width;
    Rect const box{stage.area().centre().x - width / 2 - 16, stage.area().y + 3, width + 32,
                   std::min(size.height, highest) + 8};
    stage.panel(box, border, ink::panel);
    stage.paragraph_within(text, {box.x + 16, box.y + 4}, style, highest);
}

} // namespace ghostreef
