#pragma once

#include "easel.hpp"
#include "terrain.hpp"

namespace ghostreef::scenery {

void paint_kelp(Easel const& easel, Terrain const& terrain);

/// Where a lane wraps, it runs on into the dark.
void paint_caves(Easel const& easel, Terrain const& terrain);

/// A pair of glowing arrowheads points into each cave.
void paint_arrows(Easel const& easel, Terrain const& terrain);

} // namespace ghostreef::scenery
