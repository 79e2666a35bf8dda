#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/setup.hpp"

#include <optional>

namespace ghostreef {

// Bounds that hold for any player, so nothing that can be done is refused. They ignore the ghosts'
// danger, so what they let pass may still be too hard.

/// All besides the map that decides whether it can be won.
struct PlayTerms {
    RuleSet rules;
    int level = 1;
    std::optional<int> lives{}; ///< By default those of the rules.
    std::optional<int> par_seconds{};
};

/// The fewest ticks in which a map could be won, as a dive's clock counts them. It must be sound.
std::int64_t fewest_dive_ticks(Maze const& maze, PlayTerms const& terms);

/// An error if nobody can win, and a warning if only a crew can. Nothing for a broken map or a
/// puzzle.
std::optional<Problem> check_winnable(CheckedMap const& checked, PlayTerms const& terms);

/// Adds that as a warning, for free play, where a map that cannot be won still gives a score.
void add_doubt_of_winning(CheckedMap& checked, PlayTerms const& terms);

/// A warning, with no place, if nobody can meet the par.
std::optional<Problem> check_par(Maze const& maze, PlayTerms const& terms);

} // namespace ghostreef
