#include "widgets/menu.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"

namespace ghostreef {
namespace {

/// Where a row shows its value, between two arrows.
Rect value_area(Rect row) {
    int const width = std::min(row.width * 3 / 5, 210);
    return {row.right() - width, row.y, width, row.height};
}

int clicked_arrow(WindowEvent const& event, Rect row, bool can_be_chosen) {
    Rect const area = value_area(row);
    // A finger has half of the value for each, unless a tap on the value chooses.
    int const arrow_width = event.is_touch() ? area.width / (can_be_chosen ? 4 : 2) : 30;
    if (event.clicks({area.x, area.y, arrow_width, area.height})) return -1;
    return event.clicks({area.right() - arrow_width, area.y, arrow_width, area.height}) ? 1 : 0;
}

/// A narrow menu has no room for the submarine that marks the selected row.
bool is_narrow(Rect row) {
    return row.width < 230;
}

int label_start(Rect row) {
    return row.x + (is_narrow(row) ? 12 : 46);
}

/// The width that an item's value leaves for its label.
int label_room(Stage const& stage, MenuItem const& item, Rect row, Align values) {
    Rect const area = value_area(row);
    int const value = std::min(stage.text_width(item.value, TextSize::body), area.width - 12);
    int end = row.right();
    if (item.change) {
        end = area.x + 8;
    } else if (value > 0) {
        end = values == Align::right ? area.right() - 14 - value : area.centre().x - value / 2 - 2;
    }
    return end - 6 - label_start(row);
}

void draw_item(Stage const& stage, MenuItem const& item, Rect row, bool selected, Align values) {
    int const y = row.centre().y;
    if (selected && !is_narrow(row)) stage.sprite(sprites::submarine, {row.x + 24, y}, 36);
    stage.text(item.label, {label_start(row), y},
               {selected ? ink::brass : ink::pearl, Align::left, TextSize::body,
                label_room(stage, item, row, values)});
    if (item.value.empty()) return;

    Rect const area = value_area(row);
    if (!item.change) {
        stage.text(item.value, {values == Align::right ? area.right() - 12 : area.centre().x, y},
                   {ink::glow, values, TextSize::body, area.width - 12});
        return;
    }
    stage.text(item.value, {area.centre().x, y},
               {ink::glow, Align::centre, TextSize::body, area.width - 48});
    TextStyle const arrow{selected ? ink::copper : ink::faint, Align::centre, TextSize::small};
    stage.text("◀", {area.x + 14, y}, arrow);
    stage.text("▶", {area.right() - 14, y}, arrow);
}

/// Values line up with those that stand between arrows, if any do.
Align value_alignment(std::vector<MenuItem> const& items) {
    auto const has_arrows = [](MenuItem const& item) { return item.change != nullptr; };
    return std::ranges::any_of(items, has_arrows) ? Align::centre : Align::right;
}

/// With all labels at the size at which the longest fits.
Stage fitted_to(Stage const& stage, std::vector<MenuItem> const& items, Rect row) {
    Align const values = value_alignment(items);
    return stage.fitted([&](Stage const& smaller) {
        return std::ranges::all_of(items, [&](MenuItem const& item) {
            return smaller.text_width(item.label, TextSize::body) <=
                   label_room(smaller, item, row, values);
        });
    });
}

} // namespace

bool ListCursor::handle(WindowEvent const& event, int count) {
    if (count == 0) return false;
    if (event.kind == WindowEvent::Kind::wheel && event.is_touch()) {
        scroll(event.wheel.y, count);
        return false;
    }
    int const before = std::min(selected_, count - 1);
    int wanted = before;
    int const step = downwards(event);
    // A held key stops at the end of the list; a fresh press goes round.
    if (step != 0) wanted = event.repeat ? before + step : cycled(before, step, count);
    if (event.kind == WindowEvent::Kind::wheel) wanted += event.wheel.y;

    std::optional<int> const pointed =
        event.kind == WindowEvent::Kind::mouse_move || event.clicks(area_) ? row_at(event.at, count)
                                                                           : std::nullopt;
    select(pointed.value_or(wanted), count);
    if (selected_ != before) mixer_.play(Sound::menu_move);
    return event.freshly_presses(Button::confirm) || (pointed && event.clicks(area_));
}

void ListCursor::select(int index, int count) {
    selected_ = std::max(std::min(index, count - 1), 0);
    first_ = std::clamp(first_, selected_ - rows_in_view() + 1, selected_);
    first_ = std::max(std::min(first_, count - rows_in_view()), 0);
}

void ListCursor::scroll(int rows, int count) {
    first_ = std::max(std::min(first_ + rows, count - rows_in_view()), 0);
    select(std::clamp(selected_, first_, first_ + rows_in_view() - 1), count);
}

Rect ListCursor::row(int index) const {
    int const place = index - first_;
    int const width = area_.width / columns_;
    return {area_.x + place / column_length() * width,
            area_.y + place % column_length() * row_height_, width, row_height_};
}

std::optional<int> ListCursor::row_at(Point point, int count) const {
    for (int index = first_; index < std::min(count, first_ + rows_in_view()); ++index) {
        if (row(index).contains(point)) return index;
    }
    return std::nullopt;
}

void ListCursor::draw(Stage const& stage, int count,
                      std::function<void(int index, Rect row)> const& draw_row) {
    select(selected_, count);
    if (count > 0) draw_selection(stage, row(selected_));
    for (int index = first_; index < std::min(count, first_ + rows_in_view()); ++index) {
        stage.mark_clickable(row(index));
        draw_row(index, row(index));
    }
    draw_scroll_bar(stage, area_, first_, rows_in_view(), count);
}

Next Menu::handle(WindowEvent const& event, std::vector<MenuItem> const& items) {
    bool const chosen = cursor_.handle(event, static_cast<int>(items.size()));
    MenuItem const& item = current(items);
    int step = sideways(event) +
               clicked_arrow(event, cursor_.row(cursor_.selected()), item.choose != nullptr);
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
    Stage const fitted = fitted_to(stage, items, cursor_.row(0));
    cursor_.draw(stage, static_cast<int>(items.size()), [&](int index, Rect row) {
        draw_item(fitted, items[index], row, index == cursor_.selected(), value_alignment(items));
    });
}

void Menu::draw_unselected(Stage const& stage, std::vector<MenuItem> const& items) const {
    Stage const fitted = fitted_to(stage, items, cursor_.row(0));
    for (int index = 0; index < std::ssize(items); ++index)
        draw_item(fitted, items[index], cursor_.row(index), false, value_alignment(items));
}

void Menu::draw_help(Stage const& stage, std::vector<MenuItem> const& items, Rect area) const {
    stage.paragraph_within(current(items).help, {area.centre().x, area.y},
                           {ink::soft, Align::centre, TextSize::body, area.width}, area.height);
}

std::vector<Hint> Menu::hints(std::vector<MenuItem> const& items,
                              std::string const& back_action) const {
    std::vector<Hint> hints;
    if (items.size() > 1) hints.push_back({{Button::up, Button::down}, tr("Move")});
    if (current(items).change)
        hints.push_back(untouched({{Button::left, Button::right}, tr("Change")}));
    if (current(items).choose) hints.push_back(untouched({{Button::confirm}, tr("Choose")}));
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

int downwards(WindowEvent const& event) {
    return int{event.presses(Button::down)} - int{event.presses(Button::up)};
}

} // namespace ghostreef
