#pragma once

#include "findings.hpp"
#include "legend.hpp"
#include "map_keys.hpp"
#include "source_line.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// A map file sorted into its parts. `map` has the keys' values, but no grid yet.
struct MapOutline {
    Map map;
    Legend legend;
    std::string title;
    std::vector<SourceLine> rows; ///< At most one more than a map may have.
};

MapOutline outline_map(std::span<std::u32string const> lines, Findings& findings);

} // namespace ghostreef
