#pragma once

#include "ghostreef/session/recording.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// `TICK HELD PRESSES`, and `*` while invincible. Directions are their first letters; none is `-`.
/// A swap is an `s` after the presses.
std::string write_input_line(InputChange const& change);
std::optional<InputChange> parse_input_line(std::string_view line);

} // namespace ghostreef
