#pragma once

#include "command.hpp"
#include "ghostreef/store/packs/pack.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// `--pack` and `--dive`.
struct PackOptions {
    std::optional<std::string> name; ///< Or its path.
    std::optional<int> dive;         ///< From 1.
};

void add_pack_options(Command& command, PackOptions& options);

// Both print the problems that do not stop play, and throw those that do.

Pack load_pack_for_play(Path const& path, Folders const& folders);
GameSetup dive_for_play(Pack const& pack, int number);

/// The two together.
GameSetup chosen_dive(PackOptions const& options, Folders const& folders);

} // namespace ghostreef
