#pragma once

#include "ghostreef/base/date.hpp"
#include "ghostreef/session/setup.hpp"

#include <string>

namespace ghostreef {

/// Without an id, in the rules' first submarine.
ModePtr descent_mode(std::string submarine = {});

/// The seed of a date's Descent. Players compare scores by it, so it never changes.
constexpr std::uint64_t daily_seed(Date date) {
    return date.year * 10'000 + date.month * 100 + date.day;
}

/// The date under that key of a replay. Throws `Damaged` unless the replay has its seed.
Date stored_day(Json const& replay, char const* key);

/// That day's Descent, with a table of its own. The rules' submarines take turns.
GameSetup daily_descent(Date date, RuleSet rules);

} // namespace ghostreef
