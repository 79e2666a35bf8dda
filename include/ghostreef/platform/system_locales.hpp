#pragma once

#include <string>
#include <vector>

namespace ghostreef {

/// What the user has told the system that they read, best first: `vi_VN`, `en` and the like.
std::vector<std::string> system_locales();

} // namespace ghostreef
