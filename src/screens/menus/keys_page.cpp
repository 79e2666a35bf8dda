#include "menus/keys_page.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <vector>

namespace ghostreef {

void draw_keys_page(Stage const& stage, Bindings const& bindings) {
    int y = 0;
    int indent = 0;
    auto const begin_column = [&](int x, std::string const& title, int keys_width) {
        indent = keys_width;
        stage.text(title, {x, 124}, {ink::brass, Align::left, TextSize::large});
        y = 170;
    };
    auto const draw_line = [&](int x, std::vector<Button> const& buttons, int slot,
                               std::string const& action) {
        int end = x;
        for (Button const button : buttons) {
            Scancode const key = bindings.keys(button)[slot];
            if (key != Scancode::none) end = draw_key(stage, key_label(key), {end, y}) + 4;
        }
        if (end == x) return;
        int const left = std::max(x + indent, end + 6);
        int const right = x < stage_middle ? stage_middle + 28 : page_area.right() - 12;
        stage.text(action, {left, y}, {.max_width = right - left});
        y += 40;
    };
    std::vector const steering{Button::up, Button::left, Button::down, Button::right};
    begin_column(80, tr("On a dive"), 124);
    draw_line(80, steering, 0, tr("Steer"));
    draw_line(80, steering, 1, tr("Steer"));
    draw_line(80, {Button::pause, Button::back}, 0, tr("Pause"));
    draw_line(80, {Button::restart}, 0, tr("Retry a dive of a pack"));
    draw_line(80, {Button::minds}, 0, tr("See the ghosts' minds"));
    draw_line(80, {Button::mute}, 0, tr("Mute"));
    draw_line(80, {Button::fullscreen}, 0, tr("Fullscreen"));
    begin_column(520, tr("In practice"), 48);
    draw_line(520, {Button::rewind}, 0, tr("Rewind, while held"));
    draw_line(520, {Button::slow}, 0, tr("Slow motion"));
    draw_line(520, {Button::step}, 0, tr("Step one tick"));
    draw_line(520, {Button::invincible}, 0, tr("Lose no hull"));
    draw_line(520, {Button::pilot}, 0, tr("Hand over to the autopilot"));
    stage.text(tr("With a lamp, and in a Hunt"), {520, y + 4},
               {ink::brass, Align::left, TextSize::large, page_area.right() - 540});
    y += 42;
    int const end =
        draw_key(stage, key_label(bindings.key(Button::swap, Device::first_keys)), {520, y});
    draw_line(end + 4, {Button::swap}, 1, tr("Use the tool, or swap ghosts"));
    stage.text(tr("A pad works on every screen. Keys can be changed in Options."),
               {stage_middle, 462},
               {ink::soft, Align::centre, TextSize::body, page_area.width - 40});
}

} // namespace ghostreef
