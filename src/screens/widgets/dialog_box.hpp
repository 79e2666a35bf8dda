#pragma once

#include "screen.hpp"

#include <string>

namespace ghostreef {

/// Draws a box in the middle of the stage, with the picture at its left or top and room for
/// `controls` under the title and text. Returns that room.
Rect draw_dialog_box(Stage const& stage, std::string const& title, std::string const& text,
                     SidePicture const& picture, Size controls);

/// The stage that shows that box as large as fits.
Stage framed_dialog_box(Stage const& stage, std::string const& title, std::string const& text,
                        SidePicture const& picture, Size controls);

/// Draws a box in a given place. Returns the room under its title.
Rect draw_docked_box(Stage const& stage, Rect box, std::string const& title);

} // namespace ghostreef
