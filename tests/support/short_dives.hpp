#pragma once

#include <string>

namespace ghostreef {

/// A map that is cleared with no key pressed. More pearls take longer.
inline std::string stroll_map(int pearls = 3) {
    std::string const wall(pearls + 3, '#');
    return "ghosts: none\n" + wall + "\n#" + std::string(pearls, '.') + "P#\n" + wall + '\n';
}

/// With no key pressed, the shark takes every life and the pearl stays.
inline constexpr char const* ambush_map = "ghosts: shark\n#########\n#G   P .#\n#########\n";

} // namespace ghostreef
