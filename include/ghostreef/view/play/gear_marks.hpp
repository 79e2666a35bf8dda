#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <optional>

namespace ghostreef {

/// The next junction of a deadly ghost, and the way that it would take there if all else stood
/// still. There is none for one that turns by chance or is steered.
std::optional<Turn> next_turn(State const& state, Level const& level, Ghost ghost);

/// Ink, a decoy, where a drill would come out, and the turns that a periscope sees. They show in
/// dark water too.
void draw_gear_marks(Canvas& canvas, Camera const& camera, State const& state, Level const& level);

/// The bubble round a submarine that no ghost can sink. It closes in as it runs out.
void draw_shield(Canvas& canvas, Camera const& camera, Maze const& maze, Position place, Ticks left,
                 std::int64_t tick);

} // namespace ghostreef
