#pragma once

#include "format/map_keys.hpp"
#include "import/spaced_cells.hpp"

#include <span>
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

/// The grid is on the lines from `first` up to `end`. Those from `end_of_titles` up to `first`, and
/// from `end` on, are strays.
struct GridBounds {
    std::size_t end_of_titles = 0;
    std::size_t first = 0;
    std::size_t end = 0;
};

/// `lines` are those of a file that are not empty, keys or comments.
GridBounds find_bounds(std::span<SourceLine const> lines, Legend const& legend, Spaces spaces);

/// The oldest alphabet in which the file plays, so that a title such as `<< v. >>` or a line of
/// `^^^^` under its grid is still no row. The full one if there is none.
Alphabet alphabet_for(std::span<std::u32string const> lines);

/// The one step from the lines of a file to keys and cells. It reads no tile.
MapOutline outline_map(std::span<std::u32string const> lines, Spaces spaces, Alphabet alphabet,
                       Findings& findings);

} // namespace ghostreef
