#pragma once

#include "ghostreef/store/profile/scores.hpp"

namespace ghostreef {

/// Releases 1 and 2 stored a table's mode only as a part of its key and its name.
void add_mode_to_old_table(ScoreTable& table);

/// Release 1's data folder, for as long as there is none of today's name beside it.
std::optional<Path> old_user_folder(Path const& folder);

} // namespace ghostreef
