#pragma once

#include <cstdint>

namespace ghostreef {

/// Rises by one whenever this thread allocates, so that two readings count what lies between.
std::int64_t allocations_so_far();

} // namespace ghostreef
