#pragma once

#include "command.hpp"
#include "ghostreef/run/setup.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace ghostreef {

/// What `play` and `sim` have in common.
struct GameOptions {
    std::string map = "classic";
    Mode mode = Mode::single;
    std::string rules = "six";
    int level = 1;
    std::optional<std::uint64_t> seed;
};

void add_game_options(Command& command, GameOptions& options, std::string_view seed_help);

/// Loads the maps and the rules, and prints a map's warnings.
GameSetup load_setup(GameOptions const& options, Folders const& folders);

} // namespace ghostreef
