#include "widgets/map_list.hpp"

#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/widgets.hpp"

#include <fmt/core.h>

namespace ghostreef {
namespace {

constexpr int map_row_height = 96;
constexpr int map_text_width = 308;

} // namespace

MapList::MapList(Mixer& mixer, std::string first_label, std::string second_label)
    : cursor(mixer, {10, 58, 422, 5 * map_row_height}, map_row_height), mixer_(mixer),
      first_label_(std::move(first_label)), second_label_(std::move(second_label)) {}

std::vector<Hint> MapList::hints() {
    return {{arrow_buttons, "Move"}, {{Button::confirm}, "Choose"}, {{Button::back}, "Back"}};
}

bool MapList::handle(WindowEvent const& event, int count) {
    bool const chosen = cursor.handle(event, count);
    if (sideways(event) != 0) second_action = sideways(event) > 0;
    for (bool const second : {false, true}) {
        if (button(second).contains(event.at)) second_action = second;
    }
    if (chosen) mixer_.play(Sound::menu_choose);
    return chosen;
}

void MapList::draw_row(Stage const& stage, int index, Maze const& maze,
                       std::string const& name) const {
    Rect const row = cursor.row(index);
    bool const selected = index == cursor.selected();
    stage.fill({row.x + 6, row.y + 6, 92, 84}, ink::black);
    draw_thumbnail(stage, maze, {row.x + 8, row.y + 7, 88, 82}, std::to_string(index));
    stage.text(name, {text_x, row.y + 20},
               {selected ? ink::yellow : ink::plain, Align::left, TextSize::body, map_text_width});
    if (!selected) return;
    draw_button(stage, button(false), first_label_, !second_action);
    draw_button(stage, button(true), second_label_, second_action);
}

void MapList::draw_detail(Stage const& stage, Rect row, std::string const& text) {
    stage.text(text, {text_x, row.y + 46},
               {ink::soft, Align::left, TextSize::body, map_text_width});
}

bool MapList::draw_error(Stage const& stage, Rect row, CheckedMap const& checked) {
    Problem const* const error = checked.first_error();
    if (error == nullptr) return false;
    stage.paragraph(fmt::format("Line {}: {}", error->place.line, error->message),
                    {text_x, row.y + 40}, {ink::red, Align::left, TextSize::small, map_text_width},
                    2);
    return true;
}

Rect MapList::button(bool second) const {
    int const width =
        14 + 11 * static_cast<int>(std::max(first_label_.size(), second_label_.size()));
    Rect const row = cursor.row(cursor.selected());
    return {row.right() - 4 - (second ? 1 : 2) * (width + 4), row.bottom() - 32, width, 24};
}

} // namespace ghostreef
