#pragma once

#include "ghostreef/game/shoal.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <span>
#include <vector>

namespace ghostreef {

/// Each closed corridor, hung with mesh in the colour of the ghost that closes it.
void draw_mesh(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
               std::span<Knot const> net);

/// The shortest way from the knot's ghost to its junction. None if it is in that corridor already.
std::vector<Tile> way_to_knot(State const& state, Level const& level, Knot const& knot);

/// A float on each closed junction, with that ghost's figure on it.
void draw_knots(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
                std::span<Knot const> net);

} // namespace ghostreef
