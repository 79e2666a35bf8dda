#pragma once

#include "ghostreef/game/motion.hpp"
#include "ghostreef/view/stage.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace ghostreef {

/// A ghost is a body, and eyes on top of it. Either can be missing.
struct GhostFigure {
    std::optional<Sprite> body;
    std::optional<Sprite> eyes;
};

int skirt_at(std::int64_t tick);

/// `roused` is Greendy's rush, Friendy's anger or Blinky's hurry.
GhostFigure ghost_figure(Look name, Direction heading, std::int64_t tick, bool roused = false);

/// He bites once a tile, and stands with his mouth half open on a centre.
Sprite chomping(Actor player);

void draw_figure(Stage const& stage, GhostFigure const& figure, Point centre, int cell = 32);

Color color_of(Look name, Comfort comfort);
std::string capitalised(std::string_view word);

} // namespace ghostreef
