#pragma once

#include "ghostreef/pilot/pilot.hpp"

namespace ghostreef {

/// The pilot for a seat that steers a ghost. Ask it only while the seat has one.
std::unique_ptr<Pilot> make_hunter(PilotName name, std::uint64_t seed);

} // namespace ghostreef
