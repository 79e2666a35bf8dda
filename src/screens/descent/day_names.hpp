#pragma once

#include "ghostreef/base/date.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/session/setup.hpp"

#include <array>

namespace ghostreef {

inline std::string day_and_month(Date date) {
    constexpr std::array months{
        phrase_in("month", "Jan"), phrase_in("month", "Feb"), phrase_in("month", "Mar"),
        phrase_in("month", "Apr"), phrase_in("month", "May"), phrase_in("month", "Jun"),
        phrase_in("month", "Jul"), phrase_in("month", "Aug"), phrase_in("month", "Sep"),
        phrase_in("month", "Oct"), phrase_in("month", "Nov"), phrase_in("month", "Dec")};
    // Translators: a day and a month, in about eight letters.
    return tr_in("date", "{} {}", date.day, tr(months.at(date.month - 1)));
}

/// Empty unless it is a daily Descent.
inline std::string daily_name(GameSetup const& setup) {
    if (&setup.mode->kind() != &daily_descent_kind) return "";
    // Translators: a day and a month.
    return tr("Daily, {}",
              day_and_month(parse_date(setup.mode->table_subject(setup)).value_or(Date{})));
}

} // namespace ghostreef
