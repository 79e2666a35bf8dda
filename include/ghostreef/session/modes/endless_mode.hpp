#pragma once

#include "ghostreef/base/date.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"

namespace ghostreef {

/// The generator's seed for a level of an Endless game. For level 1 it is the game's own.
constexpr std::uint64_t maze_seed(std::uint64_t game_seed, int level) {
    return game_seed + std::uint64_t{1'000'003} * (level - 1);
}

/// The seed of a date's daily dive. Players compare scores by it, so it never changes.
constexpr std::uint64_t daily_seed(Date date) {
    return date.year * 10'000 + date.month * 100 + date.day;
}

/// Endless with a table of its own, for a game with that seed.
ModePtr daily_mode(Date date);

} // namespace ghostreef
