#pragma once

#include "ghostreef/maze/map_reader.hpp"
#include "widgets/menu.hpp"

#include <string>

namespace ghostreef {

/// A list of mazes with their pictures, and two actions on the selected one.
class MapList {
public:
    static constexpr int text_x = 116;

    MapList(Mixer& mixer, std::string first_label, std::string second_label);

    static std::vector<Hint> hints();

    /// Returns whether an action is chosen for the selected row.
    bool handle(WindowEvent const& event, int count);

    /// The picture, the name, and the buttons if the row is selected.
    void draw_row(Stage const& stage, int index, Maze const& maze, std::string const& name) const;
    static void draw_detail(Stage const& stage, Rect row, std::string const& text);

    /// Returns whether the map has an error to draw.
    static bool draw_error(Stage const& stage, Rect row, CheckedMap const& checked);

    ListCursor cursor;
    bool second_action = false;

private:
    [[nodiscard]] Rect button(bool second) const;

    Mixer& mixer_;
    std::string first_label_;
    std::string second_label_;
};

} // namespace ghostreef
