#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <optional>
#include <string_view>

namespace ghostreef {

std::optional<int> number_between(std::u32string_view text, int least, int most);

// The values of a map's keys, within their limits and with any unit, such as `60s` or `2 min`.
std::optional<int> parse_seconds(std::u32string_view text);
std::optional<int> parse_light(std::u32string_view text);
std::optional<int> parse_fuse(std::u32string_view text);
std::optional<Goal> parse_goal(std::u32string_view text);

} // namespace ghostreef
