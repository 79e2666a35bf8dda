#pragma once

#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// A signature of all that decides a game but its inputs. Those that share it can be raced.
std::string race_id(GameSetup const& setup);

/// What a bottle's game is here, by signatures and never by names.
struct BottleMatch {
    std::optional<DivePlace> dive{}; ///< Where a listed pack has it, with its seed.
    /// It is of a dive that has changed here, or of other reefs than its seed gives. It can be
    /// watched, but there is nothing to compare it with.
    bool is_other_version = false;
};

BottleMatch match_bottle(BottledGame const& game, Folders const& folders);

/// Whether their values are those of no shipped rules.
bool has_custom_rules(GameSetup const& setup, Folders const& folders);

/// The run that comes with a dive, if any. Throws a `UserError` unless that wins this very dive.
std::optional<BottledGame> makers_run(PackDive const& dive, Folders const& folders);

} // namespace ghostreef
