#pragma once

#include "ghostreef/maze/model/tile.hpp"

#include <cstdint>
#include <optional>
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

/// Null when there is none.
Problem const* first_error_in(std::span<Problem const> problems);

/// For a file with a NUL byte, as any in UTF-16 has.
std::optional<Problem> encoding_error(std::string_view bytes);

/// For a file with bytes that are not UTF-8, placed at the first of them.
std::optional<Problem> encoding_warning(std::string_view bytes);

/// Fills in the problem's excerpt and caret from the lines of its file.
void quote_line(Problem& problem, std::span<std::u32string const> lines);

/// `FILE:LINE:COLUMN: error: message`, then the excerpt with a caret under the place.
std::string describe(Problem const& problem, std::string_view file);

/// For a window, whose font would misplace a caret: `Line 3: message`, after the file if given.
std::string describe_in_window(Problem const& problem, std::string_view file = {});

} // namespace ghostreef
