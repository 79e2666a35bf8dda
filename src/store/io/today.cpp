#include "ghostreef/store/io/today.hpp"

#include <ctime>

namespace ghostreef {

Date today() {
    std::time_t const now = std::time(nullptr);
    std::tm const local = *std::localtime(&now);
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

Date today_in_utc() {
    constexpr int seconds_a_day = 24 * 60 * 60;
    return date_of_day(static_cast<int>(std::time(nullptr) / seconds_a_day));
}

} // namespace ghostreef
