#pragma once

#include "ghostreef/view/stage.hpp"

#include <span>
#include <string>

namespace ghostreef {

/// A key's name and what it does.
struct KeyHint {
    std::string key;
    std::string action;
};

void draw_heading(Stage const& stage, std::string const& title);

/// The line at the foot of the stage. It is `small` under a maze, or if it would not fit.
void draw_key_hints(Stage const& stage, std::span<KeyHint const> hints, bool small);

void draw_selection(Stage const& stage, Rect row);
void draw_button(Stage const& stage, Rect area, std::string const& label, bool lit,
                 TextSize size = TextSize::body);

/// Shows which `shown` of `count` rows are in view, if not all are.
void draw_scroll_bar(Stage const& stage, Rect list, int first, int shown, int count);

/// A message over the top of the stage, from `top` down. Returns where it ends.
int draw_notice(Stage const& stage, int top, std::string const& text, Color border);

} // namespace ghostreef
