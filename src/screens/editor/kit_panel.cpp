#include "editor/kit_panel.hpp"

#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

/// A letter that the player has bound to something that the editor uses is no shortcut.
char32_t shortcut_in(WindowEvent const& event) {
    bool const is_free = event.presses(Button::none) || event.presses(Button::restart);
    return is_free && !event.repeat ? event.character : 0;
}

/// The item of a group that the event chooses, if any.
template <class Items>
std::optional<int> chosen_item(WindowEvent const& event, Items const& items, Rect (*button)(int),
                               Button steps, int now) {
    if (event.control) return std::nullopt;
    auto const count = static_cast<int>(items.size());
    if (event.presses(steps)) return cycled(now, event.shift ? -1 : 1, count);
    char32_t const key = shortcut_in(event);
    auto const has_key = [&](int i) {
        return key != 0 && key == static_cast<char32_t>(items[i].key);
    };
    if (int const next = cycled(now, 1, count); has_key(now) && has_key(next)) return next;
    for (int i = 0; i < count; ++i) {
        if (has_key(i) || event.clicks(button(i))) return i;
    }
    return std::nullopt;
}

} // namespace

void KitPanel::handle(WindowEvent const& event, Tile cursor) {
    if (event.kind == WindowEvent::Kind::mouse_move) pointer_ = event.at;
    if (event.kind == WindowEvent::Kind::press) pointer_.reset();
    if (pen_.is_pasting() && reorient_copy(event)) return;
    choose(event);
    use_clipboard(event, cursor);
}

void KitPanel::step_brush(int notches) {
    Kit kit = pen_.kit();
    kit.brush = std::clamp(kit.brush + notches, 0, static_cast<int>(tile_traits.size()) - 1);
    help_ = tile_traits[kit.brush].help;
    pen_.take(kit);
}

void KitPanel::draw(Stage const& stage, Tile cursor, Rgb coral) const {
    draw_kit(
        stage, pen_.kit(),
        {.pointer = pointer_,
         .help = pen_.is_pasting() ? phrase("Move the copy to its place, and lay it down.") : help_,
         .can_copy = pen_.selection(cursor).has_value(),
         .can_paste = pen_.can_paste(),
         .is_pasting = pen_.is_pasting(),
         .coral = coral,
         .tool_key = controls_.label(Button::invincible),
         .symmetry_key = controls_.label(Button::hint),
         .brush_key = controls_.label(Button::minds)});
}

void KitPanel::choose(WindowEvent const& event) {
    Kit kit = pen_.kit();
    auto const choose_from = [&]<class Value>(auto const& items, Rect (*button)(int), Button steps,
                                              Value& value) {
        if (auto const index = chosen_item(event, items, button, steps, static_cast<int>(value))) {
            value = static_cast<Value>(*index);
            help_ = items[*index].help;
        }
    };
    choose_from(tool_items, tool_button, Button::invincible, kit.tool);
    choose_from(symmetry_items, symmetry_button, Button::hint, kit.symmetry);
    choose_from(tile_traits, brush_button, Button::minds, kit.brush);
    pen_.take(kit);
}

bool KitPanel::reorient_copy(WindowEvent const& event) {
    constexpr std::u32string_view keys = U"tfv"; // By `Reorientation`.
    char32_t const key = event.control ? 0 : shortcut_in(event);
    for (int i = 0; i < std::ssize(keys); ++i) {
        if (key != keys[i] && !event.clicks(clipboard_button(i))) continue;
        pen_.reorient_copy(static_cast<Reorientation>(i));
        return true;
    }
    return false;
}

void KitPanel::use_clipboard(WindowEvent const& event, Tile cursor) {
    char32_t const letter = event.control && !event.repeat ? event.character : 0;
    bool const copies = letter == U'c' || event.clicks(clipboard_button(0));
    bool const cuts = letter == U'x' || event.clicks(clipboard_button(1));
    bool const pastes = letter == U'v' || event.clicks(clipboard_button(2));
    if (((copies || cuts) && !pen_.selection(cursor)) || (pastes && !pen_.can_paste())) {
        Kit kit = pen_.kit();
        kit.tool = Tool::select;
        pen_.take(kit);
        help_ = phrase("First mark out a rectangle, and copy or cut it.");
    } else if (copies || cuts) {
        if (cuts)
            pen_.cut(cursor);
        else
            pen_.copy(cursor);
        help_ = phrase("Now it can be pasted, in this map or another.");
    } else if (pastes) {
        pen_.paste();
    } else if (letter == U'a') {
        pen_.select_all();
    }
}

} // namespace ghostreef
