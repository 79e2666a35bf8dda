#include "ghostreef/view/editor/editor_kit.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ghostreef {
namespace {

constexpr int icon_side = 28;

/// A line with round ends that may taper, in units from the icon's centre.
struct Stroke {
    Point from;
    Point to;
    float first_radius = 1;
    float last_radius = first_radius;
    float opacity = 1;

    /// How far a place lies inside its outline.
    [[nodiscard]] float depth(float x, float y) const {
        auto const run = static_cast<float>(to.x - from.x);
        auto const rise = static_cast<float>(to.y - from.y);
        x -= static_cast<float>(from.x);
        y -= static_cast<float>(from.y);
        float const along =
            std::clamp((x * run + y * rise) / std::max(run * run + rise * rise, 1.0F), 0.0F, 1.0F);
        return std::lerp(first_radius, last_radius, along) -
               std::hypot(x - along * run, y - along * rise);
    }
};

std::vector<Stroke> strokes_of(Tool tool) {
    std::vector<Stroke> frame{
        {{-9, -7}, {9, -7}}, {{9, -7}, {9, 7}}, {{9, 7}, {-9, 7}}, {{-9, 7}, {-9, -7}}};
    switch (tool) {
    case Tool::brush: return {{{8, -8}, {0, 0}, 1, 2}, {{-4, 4}, {-9, 8}, 3.4F, 0.5F}};
    case Tool::line:
        return {{{-7, 7}, {7, -7}}, {{-7, 7}, {-7, 7}, 2.6F}, {{7, -7}, {7, -7}, 2.6F}};
    case Tool::frame: break;
    case Tool::block:
        for (int y = -6; y <= 6; y += 2) frame.push_back({{-8, y}, {8, y}, 1.6F, 1.6F, 0.6F});
        break;
    case Tool::fill: return {{{0, -9}, {0, 3}, 0.4F, 5}, {{0, 3}, {0, 3}, 5.6F}};
    case Tool::select:
        frame.clear();
        for (Point const side : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
            Point const corner{9 * side.x, 7 * side.y};
            frame.push_back({corner, {6 * side.x, corner.y}});
            frame.push_back({corner, {corner.x, 3 * side.y}});
            frame.push_back({{side.x, corner.y}, {0, corner.y}});
        }
        break;
    }
    return frame;
}

/// A drop, with the images that the symmetry gives it.
std::vector<Stroke> strokes_of(Symmetry symmetry) {
    auto const drop = [](int x, int y) {
        return Stroke{{-9 * x, -7 * y}, {-3 * x, -3 * y}, 3, 0.6F};
    };
    constexpr Stroke upright{{0, -11}, {0, 11}, 0.6F, 0.6F, 0.7F};
    constexpr Stroke level{{-12, 0}, {12, 0}, 0.6F, 0.6F, 0.7F};
    switch (symmetry) {
    case Symmetry::none: break;
    case Symmetry::left_right:
        return {upright, {{-9, -3}, {-4, 5}, 3, 0.6F}, {{9, -3}, {4, 5}, 3, 0.6F}};
    case Symmetry::top_bottom:
        return {level, {{-4, -7}, {6, -3}, 3, 0.6F}, {{-4, 7}, {6, 3}, 3, 0.6F}};
    case Symmetry::both_mirrors:
        return {upright, level, drop(1, 1), drop(-1, 1), drop(1, -1), drop(-1, -1)};
    case Symmetry::half_turn:
        return {{{}, {}, 1.5F}, {{-7, -4}, {4, -8}, 3, 0.6F}, {{7, 4}, {-4, 8}, 3, 0.6F}};
    }
    return {{{-3, -2}, {5, 4}, 3, 0.6F}};
}

Image paint_strokes(std::vector<Stroke> const& strokes, int pixels, Color color) {
    float const scale = static_cast<float>(pixels) / icon_side;
    auto const place = [=](int pixel) {
        return static_cast<float>(2 * pixel + 1 - pixels) / (2 * scale);
    };
    return paint_pixels({pixels, pixels}, [&](int x, int y) {
        float cover = 0;
        for (Stroke const& stroke : strokes) {
            float const depth = stroke.depth(place(x), place(y)) * scale + 0.5F;
            cover = std::max(cover, stroke.opacity * std::min(depth, 1.0F));
        }
        return color.with_alpha(static_cast<int>(255 * cover));
    });
}

template <class Subject>
void draw_icon_of(Stage const& stage, char const* kind, Subject subject, Point centre,
                  Color color) {
    int const pixels = stage.to_pixels(icon_side);
    stage.canvas().picture(picture_name(kind, static_cast<int>(subject)), color.argb(),
                           centred_on(stage.to_pixels(centre), {pixels, pixels}).corner(),
                           [&] { return paint_strokes(strokes_of(subject), pixels, color); });
}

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
        draw_icon_of(stage, "tool", static_cast<Tool>(index), above_key(button).centre(), color);
    };
    auto const symmetry_icon = [&](int index, Rect button, Color color) {
        draw_icon_of(stage, "symmetry", static_cast<Symmetry>(index), button.centre(), color);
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
