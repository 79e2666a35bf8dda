#pragma once

#include "format/legend.hpp"

#include <span>
#include <string>

namespace ghostreef {

/// The basic alphabet for a file that needs no more to play, so that a title such as `<< v. >>` or
/// a line of `^^^^` under its grid is still no row. The full one for any other.
Alphabet alphabet_for(std::span<std::u32string const> lines);

} // namespace ghostreef
