#include "ghostreef/view/hud/number_text.hpp"

#include "ghostreef/game/units.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>

namespace ghostreef {

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3)
        digits.insert(at, tr_in("thousands separator", ","));
    return digits;
}

std::string as_time(std::int64_t ticks) {
    std::int64_t const seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::int64_t hundredths_in(std::int64_t ticks) {
    return (100 * ticks + ticks_per_second - 1) / ticks_per_second;
}

std::string as_dive_time(std::int64_t ticks) {
    return fmt::format("{}.{:02}", as_time(ticks), hundredths_in(ticks) % 100);
}

} // namespace ghostreef
