#pragma once

#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// To and from `2027-01-31`.
std::string date_text(Date date);
std::optional<Date> parse_date(std::string_view text);

/// By the local clock.
Date today();

/// Endless from level 1 under the default rules, with the date's seed and its own table of scores.
GameSetup daily_dive(Date date, Folders const& folders);

} // namespace ghostreef
