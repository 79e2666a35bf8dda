#pragma once

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "screen.hpp"

#include <algorithm>

namespace ghostreef {

/// The selected row of a list that scrolls, moved by keys, pad, mouse and finger.
class ListCursor {
public:
    /// With several columns, the rows run down each in turn.
    ListCursor(Mixer& mixer, Rect area, int row_height, int columns = 1)
        : mixer_(mixer), area_(area), row_height_(row_height), columns_(columns) {}

    /// Returns whether the selected row is chosen, by a press or a click.
    bool handle(WindowEvent const& event, int count);

    void select(int index, int count);
    void move_to(Rect area) { area_ = area; }
    void set_row_height(int height) { row_height_ = height; }

    [[nodiscard]] int selected() const { return selected_; }
    [[nodiscard]] Rect row(int index) const;
    [[nodiscard]] std::optional<int> row_at(Point point, int count) const;

    /// Draws the selection and the scroll bar, and calls `draw_row` for each row in view.
    void draw(Stage const& stage, int count,
              std::function<void(int index, Rect row)> const& draw_row);

private:
    void scroll(int rows, int count);
    [[nodiscard]] int column_length() const { return std::max(area_.height / row_height_, 1); }
    [[nodiscard]] int rows_in_view() const { return columns_ * column_length(); }

    Mixer& mixer_;
    Rect area_;
    int row_height_;
    int columns_;
    int selected_ = 0;
    int first_ = 0;
};

/// A list of actions and of values to change. Its owner makes the items anew for every call.
class Menu {
public:
    static constexpr int row_height = 34;
    static constexpr int finger_row_height = 52;

    Menu(Mixer& mixer, Rect area, int pitch = row_height)
        : mixer_(mixer), cursor_(mixer, area, pitch) {}

    Next handle(WindowEvent const& event, std::vector<MenuItem> const& items);
    void draw(Stage const& stage, std::vector<MenuItem> const& items);

    /// For a menu that does not have the keys just now.
    void draw_unselected(Stage const& stage, std::vector<MenuItem> const& items) const;

    /// The selected item's help, in as many lines as fit.
    void draw_help(Stage const& stage, std::vector<MenuItem> const& items, Rect area) const;

    [[nodiscard]] std::vector<Hint> hints(std::vector<MenuItem> const& items,
                                          std::string const& back_action = tr("Back")) const;
    ListCursor& cursor() { return cursor_; }

private:
    [[nodiscard]] MenuItem const& current(std::vector<MenuItem> const& items) const;

    Mixer& mixer_;
    ListCursor cursor_;
};

/// Whether the event asks to go back. If so, it clicks.
bool goes_back(WindowEvent const& event, Mixer& mixer);

/// -1 for a press to the left, 1 to the right, or else 0.
int sideways(WindowEvent const& event);

/// -1 for a press up, 1 down, or else 0.
int downwards(WindowEvent const& event);

/// The place of the first element that equals `value`, or else the number of elements.
template <class Range, class Value, class Projection = std::identity>
int index_of(Range const& range, Value const& value, Projection projection = {}) {
    return static_cast<int>(std::ranges::find(range, value, projection) - range.begin());
}

/// One step on from `index` in a ring of `count`.
constexpr int cycled(int index, int step, int count) {
    return (index + step + count) % count;
}

} // namespace ghostreef
