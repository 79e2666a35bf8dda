#pragma once

#include "ghostreef/session/setup.hpp"

#include <string>
#include <string_view>

namespace ghostreef {

// Scores and puzzle progress are filed under these. Were one to change for a map or rules that
// exist, players would lose sight of their records: so a new value is added at the end, and only
// where it differs from its default.

/// Of a map's grid and the keys that bear on play, but not of its name, look or spelling.
std::string map_id(Map const& map);

/// Of the values that bear on play, whatever the format and layout of their file.
std::string fingerprint_of(Rules const& rules);

/// Of a dive's map, rules, level, lives and seating, but not of its par or its place in a pack.
std::string dive_id(GameSetup const& dive);

/// Of a file as it is, to tell whether it has changed.
std::string signature_of_bytes(std::string_view bytes);

} // namespace ghostreef
