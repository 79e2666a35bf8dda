#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"
#include "ghostreef/view/stage.hpp"

#include <string>

namespace ghostreef {

/// A value under its name, in the band above the maze.
struct Gauge {
    std::string name;
    std::string value;
    Color color = ink::plain;
};

void draw_gauge(Stage const& stage, Gauge const& gauge, Align place);

/// Score, `middle` and level above the maze; lives, `caption` and bonus below it.
void draw_hud(Stage const& stage, State const& state, Level const& level, Gauge const& middle,
              std::string const& caption);

/// With its thousands set apart.
std::string grouped(std::int64_t number);

} // namespace ghostreef
