#pragma once

#include <string>

namespace ghostreef {

/// A line's letters from left to right, with Arabic ones in their joined forms.
std::u32string in_visual_order(std::u32string line);

/// Whether its first letter is of such a script.
bool runs_from_right(std::string const& line);

} // namespace ghostreef
