#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <span>

namespace ghostreef {

/// The submarine hovers over a giant clam, which sits on the bottom of `area`, while the cast
/// circles them. Now and then a flare sinks to the submarine, and the circle shrinks back.
void draw_title_scene(Stage const& stage, std::span<Character const> cast, Rect area, double ticks);

} // namespace ghostreef
