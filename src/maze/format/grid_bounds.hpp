#pragma once

#include "format/source_line.hpp"
#include "import/spaced_cells.hpp"

#include <span>

namespace ghostreef {

/// The grid is on the lines from `first` up to `end`. Those from `end_of_titles` up to `first`, and
/// from `end` on, are strays.
struct GridBounds {
    std::size_t end_of_titles = 0;
    std::size_t first = 0;
    std::size_t end = 0;
};

/// `lines` are those of a file that are not empty, keys or comments.
GridBounds find_bounds(std::span<SourceLine const> lines, Legend const& legend, Spaces spaces);

} // namespace ghostreef
