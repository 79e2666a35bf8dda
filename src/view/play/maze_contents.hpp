#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/play/dark_water.hpp"

namespace ghostreef {

/// Currents, whirlpools, and gates that have been opening for so long.
void draw_fixtures(Canvas& canvas, Camera const& camera, Maze const& maze, std::int64_t tick,
                   Ticks gates_opening);

/// Salvage and glow-weed.
void draw_finds(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
                int alpha);

/// The dots, keys and buoys that are left.
void draw_pickups(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze);

/// A faint flare where each will come back, in a ring that fills as the time draws near.
void draw_returning_flares(Canvas& canvas, Camera const& camera, State const& state,
                           Level const& level);

/// What glimmers through the dark, so that nobody has to grope for it: flares, keys, buoys,
/// whirlpools, shut gates and the last few dots.
void draw_beacons(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze,
                  Darkness const& dark);

/// A slow rise and fall, for what floats in one place.
Units bobbing(std::int64_t tick);

} // namespace ghostreef
