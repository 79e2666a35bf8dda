#pragma once

#include "ghostreef/store/io/files.hpp"

#include <vector>

namespace ghostreef {

/// The ordinary files with that extension in a folder, which need not exist.
std::vector<Path> newest_first(Path const& folder, Path const& extension);

} // namespace ghostreef
