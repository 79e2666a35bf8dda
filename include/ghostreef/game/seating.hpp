#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ghostreef {

/// Who plays: one, two submarines together, or a submarine against a steered ghost.
enum class Seating : std::uint8_t { alone, crew, hunt };
inline constexpr std::array<std::string_view, 3> seating_names{"alone", "crew", "hunt"};

constexpr std::string_view name_of(Seating seating) {
    return seating_names[static_cast<int>(seating)];
}

/// Seats count from 0 in code, and from 1 wherever people see them.
inline constexpr int most_seats = 2;

constexpr int seat_count(Seating seating) {
    return seating == Seating::alone ? 1 : most_seats;
}

/// Whether the second seat has a submarine of its own.
constexpr bool has_mate(Seating seating) {
    return seating == Seating::crew;
}

/// Whether one seat steers a ghost, in a game of two halves.
constexpr bool has_hunter(Seating seating) {
    return seating == Seating::hunt;
}

} // namespace ghostreef
