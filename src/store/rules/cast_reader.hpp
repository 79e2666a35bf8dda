#pragma once

#include "ghostreef/game/cast.hpp"
#include "io/toml_fields.hpp"

#include <vector>

namespace ghostreef {

/// The `[[ghost]]` tables of a rules file.
std::vector<Character> read_cast(Field const& tables);

} // namespace ghostreef
