#include "widgets/menu.hpp"

#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/widgets.hpp"

namespace ghostreef {
namespace {

/// Where a row shows its value, between two arrows.
Rect value_area(Rect row) {
    int const width = row.width * 11 / 20;
    return {row.right() - width, row.y, width, row.height};
}

int clicked_arrow(WindowEvent const& event, Rect row) {
    constexpr int arrow_width = 30;
    Rect const area = value_area(row);
    if (event.clicks({area.x, area.y, arrow_width, area.height})) return -1;
    return event.clicks({area.right() - arrow_width, area.y, arrow_width, area.height}) ? 1 : 0;
}

void draw_item(Stage const& stage, MenuItem const& item, Rect row, bool selected) {
    int const y = row.centre().y;
    Color const color = selected ? ink::yellow : ink::plain;
    if (selected) stage.sprite(chomping({{}, Direction::right}), {row.x + 16, y}, 22);
    if (item.value.empty()) {
        stage.text(item.label, {row.x + 34, y},
                   {color, Align::left, TextSize::body, row.width - 40});
        return;
    }
    Rect const area = value_area(row);
    int const arrows = item.change ? 22 : 4;
    int const value_room = area.width - 2 * arrows;
    stage.text(item.label, {row.x + 34, y}, {color});
    stage.text(item.value, {area.centre().x, y},
               {ink::cyan, Align::centre, TextSize::body, value_room});
    if (!item.change) return;
    Color const arrow = selected ? ink::yellow : ink::faint;
    stage.text("◀", {area.x + 13, y}, {arrow, Align::centre});
    stage.text("▶", {area.right() - 13, y}, {arrow, Align::centre});
}

} // namespace

bool ListCursor::handle(WindowEvent const& event, int count) {
    if (count == 0) return false;
    int const before = std::min(selected_, count - 1);
    int wanted = before;
    int const step = int{event.presses(Button::down)} - int{event.presses(Button::up)};
    // A held key stops at the end of the list; a fresh press goes round.
    if (step != 0) wanted = event.repeat ? before + step : cycled(before, step, count);
    if (event.kind == WindowEvent::Kind::wheel) wanted += event.wheel.y;

    int const pointed = first_ + (event.at.y - area_.y) / row_height_;
    bool const on_a_row = (event.kind == WindowEvent::Kind::mouse_move || event.clicks(area_)) &&
                          area_.contains(event.at) &&
                          pointed < std::min(count, first_ + rows_in_view());
    select(on_a_row ? pointed : wanted, count);
    if (selected_ != before) mixer_.play(Sound::menu_move);
    return event.freshly_presses(Button::confirm) || (on_a_row && event.clicks(area_));
}

void ListCursor::select(int index, int count) {
    selected_ = std::max(std::min(index, count - 1), 0);
    first_ = std::clamp(first_, selected_ - rows_in_view() + 1, selected_);
    first_ = std::max(std::min(first_, count - rows_in_view()), 0);
}

Rect ListCursor::row(int index) const {
    return {area_.x, area_.y + (index - first_) * row_height_, area_.width, row_height_};
}

void ListCursor::draw(Stage const& stage, int count,
                      std::function<void(int index, Rect row)> const& draw_row) {
    select(selected_, count);
    if (count > 0) draw_selection(stage, row(selected_));
    for (int index = first_; index < std::min(count, first_ + rows_in_view()); ++index)
        draw_row(index, row(index));
    draw_scroll_bar(stage, area_, first_, rows_in_view(), count);
}

Next Menu::handle(WindowEvent const& event, std::vector<MenuItem> const& items) {
    bool const chosen = cursor_.handle(event, static_cast<int>(items.size()));
    MenuItem const& item = current(items);
    int step = sideways(event) + clicked_arrow(event, cursor_.row(cursor_.selected()));
    if (chosen && step == 0 && !item.choose) step = 1;

    if (step != 0 && item.change) {
        item.change(step);
        mixer_.play(Sound::menu_move);
    } else if (chosen && item.choose) {
        mixer_.play(Sound::menu_choose);
        return item.choose();
    }
    return {};
}

void Menu::draw(Stage const& stage, std::vector<MenuItem> const& items) {
    cursor_.draw(stage, static_cast<int>(items.size()), [&](int index, Rect row) {
        draw_item(stage, items[index], row, index == cursor_.selected());
    });
}

void Menu::draw_help(Stage const& stage, std::vector<MenuItem> const& items, int y) const {
    stage.paragraph(current(items).help, {stage_middle, y}, {ink::soft, Align::centre}, 2);
}

std::vector<Hint> Menu::hints(std::vector<MenuItem> const& items,
                              std::string const& back_action) const {
    std::vector<Hint> hints;
    if (items.size() > 1) hints.push_back({{Button::up, Button::down}, "Move"});
    if (current(items).change) hints.push_back({{Button::left, Button::right}, "Change"});
    if (current(items).choose) hints.push_back({{Button::confirm}, "Choose"});
    if (!back_action.empty()) hints.push_back({{Button::back}, back_action});
    return hints;
}

MenuItem const& Menu::current(std::vector<MenuItem> const& items) const {
    return items[std::min<std::size_t>(cursor_.selected(), items.size() - 1)];
}

bool goes_back(WindowEvent const& event, Mixer& mixer) {
    if (!event.freshly_presses(Button::back)) return false;
    mixer.play(Sound::menu_back);
    return true;
}

int sideways(WindowEvent const& event) {
    return int{event.presses(Button::right)} - int{event.presses(Button::left)};
}

} // namespace ghostreef
