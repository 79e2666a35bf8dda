#pragma once

#include "ghostreef/session/setup.hpp"

#include <cstdint>

namespace ghostreef {

/// Rules with eight ghosts, whose traits are mixed in any way that a rules file may.
RuleSet random_cast(std::uint64_t seed);

} // namespace ghostreef
