#pragma once

#include "packing.hpp"

namespace ghostreef {

/// Whether the piece last added keeps to the blueprint and to the look of the arcade's mazes.
bool last_piece_has_style(Packing const& packing);

} // namespace ghostreef
