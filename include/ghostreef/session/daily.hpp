#pragma once

#include <cstdint>

namespace ghostreef {

struct Date {
    int year = 0;
    int month = 0;
    int day = 0;

    friend bool operator==(Date, Date) = default;
};

/// The Endless seed of a date's daily dive. Players compare scores by it, so it never changes.
constexpr std::uint64_t daily_seed(Date date) {
    return date.year * 10'000 + date.month * 100 + date.day;
}

} // namespace ghostreef
