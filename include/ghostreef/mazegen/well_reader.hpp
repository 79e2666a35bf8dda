#pragma once

#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/mazegen/drop.hpp"

#include <optional>
#include <string_view>

namespace ghostreef {

inline constexpr int max_well_side = 100;

struct CheckedWell {
    DropTask task; ///< Fit to plan only when there is no problem.
    std::optional<Problem> problem;
};

/// Reads the bytes of a file that draws a well: `#` filled, `.` empty, `@` the piece's pivot, `S`
/// its other cells and `T` the cells where it must end.
CheckedWell read_well(std::string_view bytes);

} // namespace ghostreef
