#include "widgets/labels.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/touch_words.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int brief_name_height = 24;
constexpr int brief_margin = 8;

/// With text as large as lets all of them fit their cells.
Stage fitted_to_briefs(Stage const& stage, std::span<Explanation const> all, Size cell,
                       int picture_width) {
    TextStyle const style{.size = TextSize::small,
                          .max_width = cell.width - picture_width - brief_margin};
    return stage.fitted([&](Stage const& smaller) {
        return std::ranges::all_of(all, [&](Explanation const& one) {
            return smaller.paragraph_size(one.text, style).height <=
                   cell.height - brief_name_height;
        });
    });
}

Explanation explain_label(Label const& label, Color color, int side) {
    return {tr_data(label.name), color, tr_data(label.line),
            [look = label.look, side](Stage const& stage, Point at) {
                stage.sprite(sprites::emblem(look), at, side);
            }};
}

} // namespace

void draw_fitting(Stage const& stage, Fitting const& fitting, Point centre, int side) {
    stage.sprite(fitting.shape ? sprites::hull(*fitting.shape) : sprites::emblem(fitting.look),
                 centre, side);
}

void draw_fitting_row(Stage const& stage, std::span<Fitting const* const> fittings, Rect row) {
    constexpr int gap = 6;
    int const count = std::max(static_cast<int>(fittings.size()), 1);
    int const side = std::min(row.height, (row.width + gap) / count - gap);
    for (int x = row.x + side / 2; Fitting const* fitting : fittings) {
        draw_fitting(stage, *fitting, {x, row.centre().y}, side);
        x += side + gap;
    }
}

Explanation explain_reward(Label const& reward, int side) {
    return explain_label(reward, ink::brass, side);
}

Explanation explain_hazard(Hazard const& hazard, int side) {
    return explain_label(hazard, ink::coral, side);
}

Explanation explain_fitting(Fitting const& fitting, int side, std::string const& lamp_key) {
    Explanation one = explain_reward(fitting, side);
    one.draw_picture = [&fitting, side](Stage const& stage, Point at) {
        draw_fitting(stage, fitting, at, side);
    };
    if (!fitting.is_tool() || lamp_key.empty()) return one;
    // Translators: {} is a key, such as Space.
    one.note = lamp_key != tap_as_key ? tr("press {}", lamp_key) : tr("tap anywhere");
    return one;
}

void draw_brief(Stage const& page, Explanation const& one, Rect area, int picture_width) {
    Stage const stage = fitted_to_briefs(page, {&one, 1}, area.size(), picture_width);
    constexpr int gap = 10;
    int const left = area.x + picture_width;
    TextStyle const style{ink::pearl, Align::left, TextSize::small,
                          area.right() - brief_margin - left};
    int const text_height =
        std::min(stage.paragraph_size(one.text, style).height, area.height - brief_name_height);
    int const top = area.centre().y - (brief_name_height + text_height) / 2;
    auto const note_width = [&](Stage const& on) {
        return one.note.empty() ? 0 : gap + on.text_width(one.note, TextSize::small);
    };
    Stage const head = stage.fitted([&](Stage const& on) {
        return on.text_width(one.name, TextSize::body) + note_width(on) <= style.max_width;
    });
    int const name_room = std::max(style.max_width - note_width(head), style.max_width / 2);
    int const name_width = std::min(head.text_width(one.name, TextSize::body), name_room);
    head.text(one.name, {left, top + 12}, {one.color, Align::left, TextSize::body, name_room});
    head.text(one.note, {left + name_width + gap, top + 13},
              {ink::glow, Align::left, TextSize::small, style.max_width - name_width - gap});
    stage.paragraph_within(one.text, {left, top + brief_name_height}, style, text_height);
    one.draw_picture(stage, {area.x + picture_width / 2, area.centre().y});
}

void draw_briefs(Stage const& page, std::span<Explanation const> all, Point corner, Size cell,
                 int columns) {
    constexpr int picture_width = 64;
    Stage const stage = fitted_to_briefs(page, all, cell, picture_width);
    for (int i = 0; i < std::ssize(all); ++i) {
        Point const at = corner + Point{i % columns * cell.width, i / columns * cell.height};
        draw_brief(stage, all[i], {at.x, at.y, cell.width, cell.height}, picture_width);
    }
}

void draw_fitting_page(Stage const& stage, std::span<Fitting const* const> fittings, int page) {
    constexpr Rect area = page_area.inset(10);
    constexpr int rows = 5;
    int const first = page * fittings_to_a_page;
    std::vector<Explanation> all(
        std::min(static_cast<int>(fittings.size()) - first, fittings_to_a_page));
    for (int i = 0; i < std::ssize(all); ++i) all[i] = explain_fitting(*fittings[first + i], 50);
    int const columns = fitting_columns(fittings.size(), page);
    draw_briefs(stage, all, area.corner(), {area.width / columns, area.height / rows}, columns);
}

} // namespace ghostreef
