#pragma once

#include "ghostreef/base/date.hpp"

namespace ghostreef {

/// By the local clock, as scores are dated.
Date today();

/// The day of the daily Descent, which is the same everywhere.
Date today_in_utc();

} // namespace ghostreef
