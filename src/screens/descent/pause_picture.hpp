#pragma once

#include "ghostreef/screens/next.hpp"

namespace ghostreef {

/// Where a Descent stands: its depth and hazard, its shafts' offers, and the fittings carried. The
/// game must outlive the picture.
SidePicture pause_picture_of(GameRun const& run);

} // namespace ghostreef
