#pragma once

#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/packs/pack.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

// The maps, rules and packs that a user names, on a command line or in Python. Each function throws
// the problems that stop play, and passes the others to `warn`.

using Warn = std::function<void(std::string const&)>;

Path map_named(std::string_view word, Folders const& folders);
RuleSet rules_named(std::string_view word, Folders const& folders, Warn const& warn);

/// For a word that may name a map or a pack. A known map comes before a known pack.
std::optional<Path> pack_meant_by(std::string_view word, Folders const& folders);

/// `--pack` and `--dive`.
struct PackOptions {
    std::optional<std::string> name; ///< Or its path.
    std::optional<int> dive;         ///< From 1.
};

Pack load_pack_for_play(Path const& path, Folders const& folders, Warn const& warn);
GameSetup dive_for_play(Pack const& pack, int number, Warn const& warn);

/// The two together.
GameSetup chosen_dive(PackOptions const& options, Folders const& folders, Warn const& warn);

} // namespace ghostreef
