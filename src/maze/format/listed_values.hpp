#pragma once

#include "format/map_keys.hpp"

#include <string_view>
#include <vector>

namespace ghostreef {

// The values of a map's keys that list ids or tiles.

std::vector<Fragment> split_words(Fragment const& value, std::u32string_view separators);

/// Notes that `value`, all of the line's or a part, is bad.
void refuse_value(Findings& findings, KeyLine const& line, Fragment const& value,
                  std::string_view advice);

void read_ghosts(KeyLine const& line, Map& map, Findings& findings);
void read_lamp(KeyLine const& line, Map& map, Findings& findings);
void read_fittings(KeyLine const& line, Map& map, Findings& findings);
void read_no_up(KeyLine const& line, Map& map, Findings& findings);

} // namespace ghostreef
