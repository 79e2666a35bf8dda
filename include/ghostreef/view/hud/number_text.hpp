#pragma once

#include <cstdint>
#include <string>

namespace ghostreef {

/// With its thousands set apart.
std::string grouped(std::int64_t number);

/// As minutes and seconds.
std::string as_time(std::int64_t ticks);

/// Of a second, rounded up, so that a time over par never reads as within it.
std::int64_t hundredths_in(std::int64_t ticks);

/// With those.
std::string as_dive_time(std::int64_t ticks);

} // namespace ghostreef
