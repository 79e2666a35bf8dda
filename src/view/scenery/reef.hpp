#pragma once

#include "lumps.hpp"
#include "terrain.hpp"

namespace ghostreef::scenery {

/// Every solid tile as a heap of stones, with coral where the light falls and growths on that.
void paint_reef(Easel const& easel, Terrain const& terrain, Palette const& palette,
                Lumps const& lumps);

/// Stones and coral over the wreck's keel and ends, once it is painted.
void bury_wreck(Easel const& easel, Terrain const& terrain, Palette const& palette,
                Lumps const& lumps);

} // namespace ghostreef::scenery
