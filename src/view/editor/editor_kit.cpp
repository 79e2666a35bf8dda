#include "ghostreef/view/editor/editor_kit.hpp"

#include "editor/editor_icons.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"

namespace ghostreef {
namespace {

/// Where the picture goes on a button that has its key at the foot.
constexpr Rect above_key(Rect button) {
    return centred_on({button.centre().x, button.y + 16}, {27, 27});
}

/// The word before the key gives way to a long name.
void draw_kit_heading(Stage const& stage, std::string const& name, Color color,
                      std::string const& step_key, int y) {
    constexpr int left = editor_side.x + 12;
    int right = editor_side.right() - 9;
    if (!step_key.empty()) {
        right -= key_width(stage, step_key);
        draw_key(stage, step_key, {right, y});
        right -= 5;
        // Translators: before the key that chooses the next tool or tile.
        std::string const next = tr("next");
        if (left + stage.text_width(name, TextSize::body) + 8 <=
            right - stage.text_width(next, TextSize::small))
            stage.text(next, {right, y}, {ink::faint, Align::right, TextSize::small});
    }
    stage.text(name, {left, y}, {color, Align::left, TextSize::body, right - left});
}

/// Draws a group's buttons under the name of the item that is pointed at, or else chosen. Returns
/// the help of the one that is pointed at.
template <class Items, class DrawIcon>
std::optional<Phrase> draw_kit_group(Stage const& stage, Items const& items, Rect (*button)(int),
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
                   {.color = i == chosen ? ink::glow : ink::soft,
                    .align = Align::centre,
                    .size = TextSize::small,
                    .may_grow = false});
    }
    int const shown = pointed.value_or(chosen);
    draw_kit_heading(stage, tr(items[shown].name), shown == chosen ? ink::brass : ink::pearl,
                     step_key, button(0).y - 16);
    if (!pointed) return std::nullopt;
    return items[*pointed].help;
}

void draw_clipboard_buttons(Stage const& stage, KitDisplay const& display) {
    std::array const labels =
        display.is_pasting ? std::array{phrase_in("a copy", "Turn"), phrase_in("a copy", "Mirror"),
                                        phrase_in("a copy", "Flip")}
                           : std::array{phrase("Copy"), phrase("Cut"), phrase("Paste")};
    bool const can_copy = display.can_copy || display.is_pasting;
    std::array const usable{can_copy, can_copy, display.can_paste};
    for (int i = 0; i < std::ssize(labels); ++i) {
        stage.panel(clipboard_button(i), usable[i] ? ink::frame : ink::selection,
                    usable[i] ? ink::selection : ink::panel);
        stage.text(tr(labels[i]), clipboard_button(i).centre(),
                   {usable[i] ? ink::pearl : ink::faint, Align::centre, TextSize::small,
                    clipboard_button(i).width - 6});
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
        draw_cell_icon(stage, tile_traits[index].cell, above_key(button), 0, display.coral);
    };

    stage.panel(editor_side, ink::frame, ink::panel);
    draw_clipboard_buttons(stage, display);
    Phrase help = display.help;
    for (std::optional<Phrase> const& pointed :
         {draw_kit_group(stage, tool_items, tool_button, static_cast<int>(kit.tool),
                         display.pointer, display.tool_key, tool_icon),
          draw_kit_group(stage, symmetry_items, symmetry_button, static_cast<int>(kit.symmetry),
                         display.pointer, display.symmetry_key, symmetry_icon),
          draw_kit_group(stage, tile_traits, brush_button, kit.brush, display.pointer,
                         display.brush_key, brush_icon)}) {
        help = pointed.value_or(help);
    }
    constexpr int top = brush_button(tile_traits.size() - 1).bottom() + 2;
    stage.paragraph_within(tr(help), {editor_side.x + 10, top},
                           {ink::soft, Align::left, TextSize::small, editor_side.width - 18},
                           editor_side.bottom() - 2 - top);
}

} // namespace ghostreef
