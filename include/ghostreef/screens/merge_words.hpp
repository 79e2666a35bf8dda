#pragma once

#include "ghostreef/store/archive/merge.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// What came in, a sentence each. The last ones name single files, and may be many.
std::vector<std::string> merge_in_words(MergeReport const& report);

} // namespace ghostreef
