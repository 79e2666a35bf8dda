#pragma once

#include "ghostreef/view/render/stage.hpp"

#include <span>
#include <string>

namespace ghostreef {

/// What a page has between its heading and its key hints.
inline constexpr Rect page_area{32, 84, 896, 420};

inline constexpr int key_hints_height = 24;

/// A key's name and what it does.
struct KeyHint {
    std::string key;
    std::string action;
};

/// In an upright window a game is narrow and tall, and its gauges have a second line above 0.
Stage game_stage(Stage const& stage);

/// In an upright window, a page with its heading and these two panes under one another.
Stage stacked_page(Stage const& stage, Rect first, Rect second);

/// It stays left of `right`. Returns where it ends.
int draw_heading(Stage const& stage, std::string const& title, int right = page_area.right());

/// Dark water to write on, over the backdrop.
void draw_pane(Stage const& stage, Rect area);

/// A box over a screen, for what asks to be read first.
void draw_plaque(Stage const& stage, Rect area);

/// A key's name on its cap, from `left` on. Returns where it ends.
int draw_key(Stage const& stage, std::string const& key, Point left);
int key_width(Stage const& stage, std::string const& key);

/// The line at the foot of the stage.
void draw_key_hints(Stage const& stage, std::span<KeyHint const> hints);

void draw_selection(Stage const& stage, Rect row);
void draw_button(Stage const& stage, Rect area, std::string const& label, bool lit,
                 TextSize size = TextSize::body);

/// A few words on a dark tag that is as wide as they need.
void draw_tag(Stage const& stage, Point centre, std::string const& text, Color color,
              TextSize size = TextSize::body);

/// A figure over what it counts.
void draw_tally(Stage const& stage, Point centre, std::string const& figure,
                std::string const& name, int room = 124);

/// Shows which `shown` of `count` rows are in view, if not all are.
void draw_scroll_bar(Stage const& stage, Rect list, int first, int shown, int count);

/// A message over the top of the stage.
void draw_notice(Stage const& stage, std::string const& text, Color border);

} // namespace ghostreef
