#pragma once

#include "findings.hpp"
#include "legend.hpp"
#include "map_keys.hpp"
#include "source_line.hpp"
#include "spaced_cells.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// A map file sorted into its parts. `map` has the keys' values, but no grid yet.
struct MapOutline {
    Map map;
    Legend legend;
    std::string title;
    FileForm form;
    std::vector<CellRow> rows;    ///< They may be more, or longer, than a map may have.
    std::vector<int> stray_lines; ///< Next to the grid, and no part of it.
    bool is_ambiguous = false;    ///< The rows come from several lists, which is an error.

    [[nodiscard]] int width() const;
};

/// The one step from the lines of a file to keys and cells. It reads no tile.
MapOutline outline_map(std::span<std::u32string const> lines, Spaces spaces, Alphabet alphabet,
                       Findings& findings);

} // namespace ghostreef
