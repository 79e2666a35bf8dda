#pragma once

#include "ghostreef/game/seating.hpp"
#include "ghostreef/session/key_script.hpp"
#include "ghostreef/store/io/files.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// Reads lines of `TICK press KEY` and `TICK release KEY`, which may end in a seat. Throws a
/// `UserError` with the bad line.
std::vector<KeyStroke> parse_inputs(std::string bytes, Path const& file,
                                    Seating seating = Seating::alone);

std::vector<KeyStroke> load_inputs(Path const& file, Seating seating = Seating::alone);

} // namespace ghostreef
