#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// What the entries of an arena play. Divers want high scores, and ghost teams low ones.
enum class Side : std::uint8_t { divers, ghosts };

/// How the games of one entry went, each by its number.
struct Standing {
    std::string entry;
    /// The diver's. A ghost team's error leaves none, which is worse than any: or to fail early
    /// would be the way to win.
    std::map<std::int64_t, std::optional<std::int64_t>> scores{};
    std::map<std::int64_t, std::string> errors{};
    int rank = 1;
};

/// By median, then by fewer errors. Entries that are level in both share a rank.
std::vector<Standing> ranked(std::vector<Standing> standings, Side side);

std::string standings_table(std::vector<Standing> const& standings, Side side);

/// Without its end. Programs rely on its names.
std::string standing_json(Standing const& standing);

} // namespace ghostreef
