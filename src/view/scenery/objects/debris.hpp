#pragma once

#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {

// What ships leave behind. It is placed as growths are.

void paint_ribs(Easel const& easel, Growth growth);
void paint_spar(Easel const& easel, Growth growth);
void paint_cask(Easel const& easel, Growth growth);
void paint_anchor(Easel const& easel, Growth growth);
void paint_port(Easel const& easel, Growth growth);

/// It hangs from its root.
void paint_chain(Easel const& easel, Growth growth);

} // namespace ghostreef::scenery
