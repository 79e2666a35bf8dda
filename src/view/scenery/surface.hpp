#pragma once

#include "easel.hpp"
#include "ghostreef/view/chart_view.hpp"

namespace ghostreef::scenery {

/// The sky over row 0, the waves on it, and the ship that lies at tile 0,0.
void paint_surface(Easel const& easel, Sky sky);

/// Only the waterline and the ship, for the high-contrast look.
void paint_flat_surface(Easel const& easel);

} // namespace ghostreef::scenery
