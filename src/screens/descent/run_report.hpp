#pragma once

#include "ghostreef/screens/next.hpp"

namespace ghostreef {

class Fleet;

/// How a Descent ended: how deep, what became of its haul, and with which fittings. With a fleet,
/// it also tells of the submarines that have just been opened.
SidePicture run_report_of(GameRun const& run, Fleet* fleet = nullptr);

} // namespace ghostreef
