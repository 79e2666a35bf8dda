#pragma once

#include <cstdint>
#include <string>

namespace ghostreef {

/// With its thousands set apart.
std::string grouped(std::int64_t number);

/// As minutes and seconds.
std::string as_time(std::int64_t ticks);

} // namespace ghostreef
