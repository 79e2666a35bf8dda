#pragma once

#include "command.hpp"
#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/packs/pack.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

// What the words on a command line stand for.

Path map_named(std::string_view word, Folders const& folders);
RuleSet rules_named(std::string_view word, Folders const& folders);

/// For a word that may name a map or a pack. A known map comes before a known pack.
std::optional<Path> pack_meant_by(std::string_view word, Folders const& folders);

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

bool names_a_file(std::string_view word);

/// Such as `reef`: no file has it, and it has no folder or ending.
bool is_bare_name(std::string_view word);

/// That of the file, or else the words themselves.
std::string bottle_text_in(std::string const& text_or_file);

} // namespace ghostreef
