#pragma once

#include "io/keep_copy.hpp"

#include <string>

namespace ghostreef {

// A replay's file is found by its game's id, so a free name alone will not always do.

/// Whether the file is there, and holds a game with a lower score or none. Of one saved game that
/// was finished twice the scores keep the better, whose replay must then have the name.
bool is_better_replay(std::string const& bytes, Path const& file);

/// Writes the file, once what it held is kept under a free name.
void replace_replay(Path const& file, std::string const& bytes);

/// As `keep_file`, but under a taken name the game gets a new id, and so becomes two games.
KeptCopy keep_saved_game(Path const& wanted, std::string const& bytes);

} // namespace ghostreef
