#include "ghostreef/view/editor_kit.hpp"

#include "editor_icons.hpp"
#include "ghostreef/view/cell_figures.hpp"
#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/widgets.hpp"

namespace ghostreef {
namespace {

/// Where the picture goes on a button that has its key at the foot.
constexpr Rect above_key(Rect button) {
    return centred_on({button.centre().x, button.y + 16}, {27, 27});
}

/// Draws a group's buttons under the name of the item that is pointed at, or else chosen. Returns
/// the help of the one that is pointed at.
template <class Items, class DrawIcon>
std::string_view draw_kit_group(Stage const& stage, Items const& items, Rect (*button)(int),
                                int chosen, std::optional<Point> pointer,
                                std::string const& step_key, DrawIcon const& draw_icon) {
    std::optional<int> pointed;
    for (int i = 0; i < std::ssize(items); ++i) {
        Rect const area = button(i);
        if (pointer && area.contains(*pointer)) pointed = i;
        if (i == chosen) {
            draw_selection(stage, area);
        } else {
            stage.panel(area, i == pointed ? ink::soft : ink::selection, ink::night);
        }
        draw_icon(i, area, i == chosen ? ink::brass : ink::soft);
        if (items[i].key == 0) continue;
        stage.text(capitalised({&items[i].key, 1}), {area.centre().x, area.bottom() - 9},
                   {i == chosen ? ink::glow : ink::faint, Align::centre, TextSize::small});
    }
    int const y = button(0).y - 16;
    int const shown = pointed.value_or(chosen);
    stage.text(std::string{items[shown].name}, {editor_side.x + 12, y},
               {shown == chosen ? ink::brass : ink::pearl});
    int const key_left = editor_side.right() - 9 - key_width(stage, step_key);
    if (!step_key.empty()) {
        stage.text("next", {key_left - 5, y}, {ink::faint, Align::right, TextSize::small});
        draw_key(stage, step_key, {key_left, y});
    }
    return pointed ? items[*pointed].help : std::string_view{};
}

void draw_clipboard_buttons(Stage const& stage, KitDisplay const& display) {
    constexpr std::array labels{"Copy", "Cut", "Paste"};
    std::array const usable{display.can_copy, display.can_copy, display.can_paste};
    for (int i = 0; i < std::ssize(labels); ++i) {
        stage.panel(clipboard_button(i), usable[i] ? ink::frame : ink::selection,
                    usable[i] ? ink::selection : ink::panel);
        stage.text(labels[i], clipboard_button(i).centre(),
                   {usable[i] ? ink::pearl : ink::faint, Align::centre, TextSize::small});
    }
}

} // namespace

void draw_kit(Stage const& stage, Kit kit, KitDisplay const& display) {
    auto const tool_icon = [&](int index, Rect button, Color color) {
        draw_tool_icon(stage, static_cast<Tool>(index), above_key(button).centre(), color);
    };
    auto const symmetry_icon = [&](int index, Rect button, Color color) {
        draw_symmetry_icon(stage, static_cast<Symmetry>(index), button.centre(), color);
    };
    auto const brush_icon = [&](int index, Rect button, Color /*color*/) {
        draw_cell_icon(stage, brushes[index].cell, above_key(button), 0, display.coral);
    };

    stage.panel(editor_side, ink::frame, ink::panel);
    draw_clipboard_buttons(stage, display);
    std::string_view help = display.help;
    for (std::string_view const pointed :
         {draw_kit_group(stage, tool_items, tool_button, static_cast<int>(kit.tool),
                         display.pointer, display.tool_key, tool_icon),
          draw_kit_group(stage, symmetry_items, symmetry_button, static_cast<int>(kit.symmetry),
                         display.pointer, display.symmetry_key, symmetry_icon),
          draw_kit_group(stage, brushes, brush_button, kit.brush, display.pointer,
                         display.brush_key, brush_icon)}) {
        if (!pointed.empty()) help = pointed;
    }
    stage.paragraph(std::string{help}, {editor_side.x + 12, editor_side.bottom() - 39},
                    {ink::soft, Align::left, TextSize::small, editor_side.width - 22}, 2);
}

} // namespace ghostreef
