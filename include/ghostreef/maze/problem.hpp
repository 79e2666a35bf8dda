#pragma once

#include "ghostreef/maze/tile.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

enum class Severity : std::uint8_t { error, warning };

constexpr std::string_view name_of(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

/// Counted from 1, in characters.
struct Place {
    int line = 1;
    int column = 1;

    friend constexpr auto operator<=>(Place, Place) = default;
};

/// Something wrong in a file that people edit.
struct Problem {
    Severity severity = Severity::error;
    Place place;
    std::string message;       ///< What is wrong, and how to mend it.
    std::vector<Tile> tiles{}; ///< Every tile of a map that it is about.
    std::string excerpt{};     ///< The line, or the part of a long one around the place.
    int caret = 0;             ///< The characters of the excerpt before the place.
};

/// Fills in the problem's excerpt and caret from the lines of its file.
void quote_line(Problem& problem, std::span<std::u32string const> lines);

/// `FILE:LINE:COLUMN: error: message`, then the excerpt with a caret under the place.
std::string describe(Problem const& problem, std::string_view file);

} // namespace ghostreef
