#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/nightmare/puzzle.hpp"
#include "ghostreef/view/stage.hpp"

#include <string>

namespace ghostreef {

/// A value after its name, in the band above the maze.
struct Gauge {
    std::string name;
    std::string value;
    Color color = ink::pearl;
};

/// Where the room for a maze ends on the stage. The key hints lie on the maze's outer wall if that
/// is thick enough for them, and otherwise below it.
int field_bottom(Maze const& maze);

/// The dark band that gauges stand on.
void draw_hud_band(Stage const& stage);
void draw_gauge(Stage const& stage, Gauge const& gauge, Align place);

/// The band with the score, `standing` and `caption`, then depth, hulls left and pearls left.
void draw_hud(Stage const& stage, State const& state, Gauge const& standing,
              std::string const& caption);

/// The band with the steps and par, the puzzle's name and the mine's clock.
void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle);

/// With its thousands set apart.
std::string grouped(std::int64_t number);

/// As minutes and seconds.
std::string as_time(std::int64_t ticks);

} // namespace ghostreef
