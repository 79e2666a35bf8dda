#pragma once

#include "ghostreef/lab/turn_game.hpp"
#include "ghostreef/store/choice/game_choice.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// How games come from files and texts, and go back to them. Each throws a `UserError`. Games on the
// same maps share their tables, however they were made.

/// The game of `sim`, or each dive of a pack where none is named.
std::vector<TurnGame> load_games(GameOptions const& options, TurnRules rules,
                                 Folders const& folders, Warn const& warn, Poll poll = nullptr);

/// From the field `setup` of the bot protocol.
GameSetup parse_setup(std::string_view text);

void save_replay(TurnGame const& game, Path const& file, Poll poll = nullptr);

/// For another process of this release. It holds the maps and the rules.
std::string game_text(TurnGame const& game);
TurnGame parse_game(std::string_view text, Poll poll = nullptr);

} // namespace ghostreef
