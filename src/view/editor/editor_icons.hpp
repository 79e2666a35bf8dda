#pragma once

#include "ghostreef/view/editor/editor_kit.hpp"

namespace ghostreef {

void draw_tool_icon(Stage const& stage, Tool tool, Point centre, Color color);
void draw_symmetry_icon(Stage const& stage, Symmetry symmetry, Point centre, Color color);

} // namespace ghostreef
