#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

struct Date {
    int year = 0;
    int month = 0;
    int day = 0;

    friend bool operator==(Date, Date) = default;
};

/// To and from `2027-01-31`.
std::string date_text(Date date);
std::optional<Date> parse_date(std::string_view text);

/// To and from the days since 1970 began.
int day_number(Date date);
Date date_of_day(int number);

} // namespace ghostreef
