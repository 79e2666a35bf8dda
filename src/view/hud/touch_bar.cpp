#include "ghostreef/view/hud/touch_bar.hpp"

#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <sstream>

namespace ghostreef {
namespace {

constexpr float points_to_a_bar_unit = 0.85F;
constexpr int bar_gap = 6;
constexpr Size bar_button{78, 56};
constexpr int widest_bar_button = 150;
constexpr int most_in_a_row = 5;

/// The whole window, in units that are as large on every screen.
Stage stage_of_bar(Canvas& canvas, float density) {
    Size const size = canvas.size();
    auto const units = [density](int pixels) {
        return std::max(
            static_cast<int>(static_cast<float>(pixels) / density / points_to_a_bar_unit), 1);
    };
    return Stage{canvas, {{0, 0, size.width, size.height}, density, true}}.showing(
        {0, 0, units(size.width), units(size.height)});
}

std::string arrow_on(Button button) {
    if (button == Button::left) return "◀";
    if (button == Button::right) return "▶";
    return button == Button::up ? "+" : "–";
}

/// On two lines if need be, and so small that no word is broken.
void draw_bar_label(Stage const& stage, std::string const& label, Rect area, Color color) {
    TextStyle const style{color, Align::centre, area.width > 110 ? TextSize::body : TextSize::small,
                          area.width};
    Stage const fitted = stage.fitted([&](Stage const& smaller) {
        std::istringstream words{label};
        for (std::string word; words >> word;) {
            if (smaller.text_width(word, style.size) > area.width) return false;
        }
        return smaller.paragraph_size(label, style).height <= area.height;
    });
    int const height = std::min(fitted.paragraph_size(label, style).height, area.height);
    fitted.paragraph_within(label, {area.centre().x, area.centre().y - height / 2}, style, height);
}

} // namespace

TouchBar::TouchBar(Canvas& canvas, float density, bool is_for_game)
    : stage_(stage_of_bar(canvas, density)),
      is_column_(5 * canvas.size().width > 8 * canvas.size().height),
      rows_(is_for_game && stage_.is_upright() ? 2 : 1) {}

Rect TouchBar::room() const {
    Size const window = stage_.canvas().size();
    if (!is_column_) {
        int const bar = stage_.to_pixels(rows_ * (bar_button.height + bar_gap) + bar_gap);
        return {0, 0, window.width, std::max(window.height - bar, 1)};
    }
    // As much is left free at the left, if the stage loses nothing by it.
    int const bar = stage_.to_pixels(bar_button.width + 2 * bar_gap);
    int const spare = window.width - bar - window.height * stage_size.width / stage_size.height;
    int const left = std::clamp(spare, 0, bar);
    return {left, 0, std::max(window.width - bar - left, 1), window.height};
}

Rect TouchBar::place_of(int index, int count) const {
    Rect const all = stage_.area().inset(bar_gap);
    int const from_last = count - 1 - index;
    if (is_column_) {
        int const pitch = std::min(bar_button.height + bar_gap, (all.height + bar_gap) / count);
        int const y = from_last == 0 ? all.y : all.bottom() + bar_gap - from_last * pitch;
        return {all.right() - bar_button.width, y, bar_button.width, pitch - bar_gap};
    }
    int const columns = rows_ == 1 || count < most_in_a_row ? count : (count + 1) / 2;
    int const pitch = std::min(widest_bar_button + bar_gap, (all.width + bar_gap) / columns);
    return {all.right() + bar_gap - (from_last % columns + 1) * pitch,
            all.bottom() + bar_gap - (from_last / columns + 1) * (bar_button.height + bar_gap),
            pitch - bar_gap, bar_button.height};
}

std::vector<TouchButton> TouchBar::draw(std::span<TouchHint const> hints,
                                        std::span<Button const> held) const {
    auto const count = static_cast<int>(
        std::ranges::count_if(hints, [](TouchHint const& hint) { return !hint.buttons.empty(); }));
    Rect const free = room();
    Point words = stage_.from_pixels({free.centre().x, free.bottom()}) -
                  Point{0, stage_.is_upright() ? 0 : 18};
    std::vector<TouchButton> buttons;
    for (int index = 0; TouchHint const& hint : hints) {
        if (hint.buttons.empty()) {
            draw_tag(stage_, words, hint.action, ink::glow);
            words.y -= 34;
            continue;
        }
        Rect const place = place_of(index++, count);
        bool const is_held = std::ranges::find_first_of(hint.buttons, held) != hint.buttons.end();
        stage_.panel(place, is_held ? ink::brass : ink::frame,
                     is_held ? ink::selection : ink::panel.with_alpha(230));
        if (hint.buttons.size() == 1) {
            draw_bar_label(stage_, hint.action, place.inset(2), ink::pearl);
            buttons.push_back({stage_.to_pixels(place), hint.buttons.front()});
            continue;
        }
        // Arrows alone are better than a name that is cut short.
        bool const is_named =
            13 * stage_.text_width(hint.action, TextSize::small) <= 14 * (place.width - 6);
        if (is_named) {
            stage_.text(hint.action, {place.centre().x, place.y + place.height / 4 + 1},
                        {ink::soft, Align::centre, TextSize::small, place.width - 6});
        }
        for (Rect half{place.x, place.y, place.width / 2, place.height};
             Button const button : hint.buttons) {
            stage_.text(arrow_on(button), half.centre() + Point{0, is_named ? place.height / 5 : 0},
                        {ink::pearl, Align::centre});
            buttons.push_back({stage_.to_pixels(half), button});
            half.x += half.width;
        }
    }
    return buttons;
}

} // namespace ghostreef
