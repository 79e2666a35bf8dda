#pragma once

#include "ghostreef/store/packs/pack.hpp"
#include "screen.hpp"

#include <span>

namespace ghostreef {

// What is doubtful in a map or a pack, for people who never see a terminal.

using Warnings = std::vector<std::string>;

Warnings warnings_of(std::span<Problem const> problems);

/// Those of one dive, and then those that belong to none.
Warnings warnings_of(Pack const& pack, int dive);

/// Of the pack and all its dives.
Warnings warnings_of(Pack const& pack);

/// The first of them, and how many more there are.
std::string in_brief(Warnings const& warnings);

/// In a box at the foot of `room`, if there are any. Returns the box.
Rect draw_warnings(Stage const& stage, Warnings const& warnings, Rect room);

/// Whether the event asks to see them all. `box` is where they were drawn.
bool asks_for_warnings(WindowEvent const& event, Rect box);

/// Puts the key for that before the last hint, if there are any.
void add_warnings_hint(std::vector<Hint>& hints, Warnings const& warnings);

/// All of them, a few at a time.
Ask warnings_dialog(Warnings const& warnings, std::size_t first = 0);

} // namespace ghostreef
