#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/view/camera.hpp"

namespace ghostreef {

/// The steps from a ghost to every tile that it can reach.
void draw_heat_map(Canvas& canvas, Camera const& camera, Level const& level, Ghost const& ghost);

/// Each ghost's target and planned route, and the player's queued turns. It goes under the actors.
void draw_plans(Canvas& canvas, Camera const& camera, State const& state, Level const& level);

/// Each ghost's mode, over its head.
void draw_modes(Stage const& stage, Camera const& camera, State const& state, Level const& level);

/// The voters' pull in each direction, and the line that the pilot plans.
void draw_pilot_thoughts(Canvas& canvas, Camera const& camera, PilotThoughts const& thoughts);

} // namespace ghostreef
