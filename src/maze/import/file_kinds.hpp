#pragma once

#include "ghostreef/maze/checks/problem.hpp"

#include <optional>
#include <string_view>

namespace ghostreef {

// Errors that say what a file is, where reading it as a grid would blame the wrong thing.

/// For one that must not be read at all: a replay, one past the limit, or one that is no text.
std::optional<Problem> unreadable_as_map(std::string_view bytes);

/// For a tile editor's own file, other XML, rules and a `pack.toml`. Some of them hold rows that a
/// legend can make a map of, so this is asked only of a file that has an error.
std::optional<Problem> made_by_other_program(std::string_view bytes);

} // namespace ghostreef
