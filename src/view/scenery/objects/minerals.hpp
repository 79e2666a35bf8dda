#pragma once

#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {

// What rock grows by itself. It is placed as living growths are.

void paint_crystals(Easel const& easel, Growth growth);
void paint_stalagmites(Easel const& easel, Growth growth);

/// They hang from their root.
void paint_stalactites(Easel const& easel, Growth growth);

/// A chimney with a hot mouth, and its smoke.
void paint_vent(Easel const& easel, Growth growth);

/// A crack with heat in it.
void paint_fissure(Easel const& easel, Growth growth);

} // namespace ghostreef::scenery
