#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "ghostreef/maze/model/reef_tiles.hpp"

#include <cstdint>

namespace ghostreef {

// What is added to a generated reef. The same seed adds the same on every machine.

/// Two shafts far apart in the sea bed, which that percent of the dots opens, and on request a
/// third in the top wall.
void dig_shafts(Map& map, int open_percent, bool has_third, std::uint64_t seed);

/// Each takes a corridor of plain dots, and leaves the map without a warning. Where no corridor is
/// left that would, there are fewer.
void add_tiles(Map& map, ReefTiles counts, std::uint64_t seed);

} // namespace ghostreef
