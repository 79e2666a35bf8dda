#include "ghostreef/base/date.hpp"

#include "ghostreef/base/numbers.hpp"

#include <fmt/format.h>

#include <chrono>

namespace ghostreef {

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != std::string_view{"2027-01-31"}.size()) return std::nullopt;
    auto const part = [text](std::size_t start, std::size_t length) {
        return parse_number<int>(text.substr(start, length)).value_or(0);
    };
    Date const date{part(0, 4), part(5, 2), part(8, 2)};
    bool const exists =
        date.year > 0 && (std::chrono::year{date.year} / date.month / date.day).ok();
    return exists && date_text(date) == text ? std::optional{date} : std::nullopt;
}

int day_number(Date date) {
    std::chrono::sys_days const day = std::chrono::year{date.year} / date.month / date.day;
    return static_cast<int>(day.time_since_epoch().count());
}

Date date_of_day(int number) {
    std::chrono::year_month_day const date = std::chrono::sys_days{std::chrono::days{number}};
    return {static_cast<int>(date.year()), static_cast<int>(unsigned{date.month()}),
            static_cast<int>(unsigned{date.day()})};
}

} // namespace ghostreef
