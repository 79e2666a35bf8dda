#include "widgets/cast_list.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int explained_figure_width = 116;

/// Under the name, and beside the figure.
Rect explanation_room(Stage const& stage, Rect area) {
    bool const is_large = stage.canvas().display_options.large_text;
    int const left = area.x + explained_figure_width;
    int const top = std::max(area.centre().y - (is_large ? 28 : 8), area.y + 32);
    int const bottom = std::min(area.centre().y + (is_large ? 60 : 50), area.bottom());
    return {left, top, area.right() - left - 20, bottom - top};
}

} // namespace

Stage fitted_to_explain(Stage const& stage, Size area, std::span<std::string const> texts) {
    Rect const room = explanation_room(stage, {0, 0, area.width, area.height});
    return stage.fitted_to_paragraphs(texts, {room.width, room.height});
}

Point draw_explanation(Stage const& stage, Rect area, std::string const& name, Color color,
                       std::string const& text, std::string const& note) {
    Rect const room = explanation_room(stage, area);
    int const name_y = room.y - 16;
    auto const head_width = [&](Stage const& on) {
        return on.text_width(name, TextSize::large) + 12 + on.text_width(note, TextSize::small);
    };
    Stage const head =
        stage.fitted([&](Stage const& smaller) { return head_width(smaller) <= room.width; });
    int const name_room = room.width - 12 - head.text_width(note, TextSize::small);
    int const name_width = std::min(head.text_width(name, TextSize::large), name_room);
    head.text(name, {room.x, name_y}, {color, Align::left, TextSize::large, name_room});
    head.text(note, {room.x + name_width + 12, name_y + 3},
              {ink::soft, Align::left, TextSize::small});
    stage.paragraph_within(text, {room.x, room.y},
                           {ink::pearl, Align::left, TextSize::body, room.width}, room.height);
    return {area.x + explained_figure_width / 2, area.centre().y};
}

void draw_introduction(Stage const& stage, std::span<Character const> cast, int role, Rect area,
                       std::int64_t age, std::string const& note) {
    Color const color = legible(color_of(cast, role, stage.canvas().display_options));
    Point const figure = draw_explanation(stage, area, tr_data(cast[role].name), color,
                                          tr_data(cast[role].habit), note);
    draw_ghost(stage, cast, role, figure, 108, age + 17 * role);
}

void draw_cast_row(Stage const& stage, std::span<Character const> cast,
                   std::span<Role const> present, Rect area) {
    auto const count = static_cast<int>(cast.size());
    int const pitch = std::min(area.width / std::max(count, 1), 110);
    Canvas& canvas = stage.canvas();
    for (int role = 0; role < count; ++role) {
        bool const is_present = std::ranges::count(present, role) > 0;
        Point const at = area.centre() + Point{(2 * role - count + 1) * pitch / 2, -10};
        canvas.sprite(ghost_sprite(cast[role].look, color_of(cast, role, canvas.display_options),
                                   Direction::right, 0),
                      stage.to_pixels(at), stage.to_pixels(pitch < 80 ? 60 : 72),
                      is_present ? 255 : 60);
        stage.text(
            tr_data(cast[role].name), at + Point{0, 36},
            {is_present ? ink::pearl : ink::faint, Align::centre, TextSize::small, pitch - 4});
    }
}

} // namespace ghostreef
