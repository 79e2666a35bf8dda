#pragma once

#include "ghostreef/store/io/files.hpp"

#include <cstdint>

namespace ghostreef {

/// Grows with the time of the last write, as finely as the system keeps it.
std::int64_t change_stamp(Path const& path);

} // namespace ghostreef
