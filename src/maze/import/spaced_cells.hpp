#pragma once

#include "format/source_line.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

enum class Spaces : std::uint8_t { are_floor, may_part_cells };

/// The runs of characters between blanks, or the filled cells of a row that is parted already.
std::vector<Fragment> words_of(CellRow const& row);

/// Takes the spaces out of rows of characters, if they stand between the cells in all of them.
/// Returns whether they did.
bool part_at_spaces(std::vector<CellRow>& rows, Legend const& legend);

} // namespace ghostreef
