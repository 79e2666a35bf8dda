#pragma once

#include "checks/findings.hpp"
#include "format/legend.hpp"
#include "format/map_keys.hpp"
#include "format/source_line.hpp"
#include "import/spaced_cells.hpp"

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
