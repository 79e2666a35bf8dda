#pragma once

#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <optional>
#include <string_view>

namespace ghostreef {

// What the words on a command line stand for.

Path map_named(std::string_view word, Folders const& folders);
RuleSet rules_named(std::string_view word, Folders const& folders);

/// For a word that may name a map or a pack. A known map comes before a known pack.
std::optional<Path> pack_meant_by(std::string_view word, Folders const& folders);

} // namespace ghostreef
