#pragma once

#include "ghostreef/base/json.hpp"
#include "ghostreef/session/setup.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// How replays and bottles hold a `GameSetup`. The readers throw a `UserError`.

OrderedJson lines_of(std::string_view text);
std::string joined_lines(Json const& list, char const* key);

/// Its mode, seating, first level and seed, and the name of its rules.
void store_terms(OrderedJson& document, GameSetup const& setup);

/// With their pictures, and the fittings if the game can use any.
void store_rules(OrderedJson& document, GameSetup const& setup);

/// Of generated mazes, those down to `deepest`.
OrderedJson maps_of(GameSetup const& setup, int deepest);

/// Throws `FromNewerVersion` if the game was played by a later logic.
void check_logic(Json const& document);

RuleSet stored_rules(Json const& document);
std::vector<Map> stored_maps(Json const& document);
GameSetup stored_setup(Json const& document, RuleSet rules, std::vector<Map> maps);

/// No game writes a Descent that goes on below its lair, or has a reef without its shafts.
void check_descent(GameSetup const& setup, int deepest);

} // namespace ghostreef
