#pragma once

#include "ghostreef/store/profile/scores.hpp"

#include <string>

namespace ghostreef {

// A table's names are stored in English. These give them in the chosen language.

std::string shown_course_name(ScoreTable const& table);
std::string shown_rules_name(std::string const& name);

} // namespace ghostreef
