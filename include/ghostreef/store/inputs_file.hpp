#pragma once

#include "ghostreef/game/key_script.hpp"
#include "ghostreef/store/files.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// Reads lines of `TICK press DIR` and `TICK release DIR`. Throws a `UserError` with the bad line.
std::vector<KeyStroke> parse_inputs(std::string bytes, Path const& file);

std::vector<KeyStroke> load_inputs(Path const& file);

} // namespace ghostreef
