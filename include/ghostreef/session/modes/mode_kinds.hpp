#pragma once

#include "ghostreef/session/modes/game_mode.hpp"

#include <array>

namespace ghostreef {

extern ModeKind const single_kind;
extern ModeKind const tour_kind;
extern ModeKind const endless_kind;
extern ModeKind const descent_kind;
extern ModeKind const dive_kind;
extern ModeKind const daily_kind;
extern ModeKind const daily_descent_kind;

/// Each has a file of its own in this folder. Those for free play are in the order of their menu.
inline constexpr std::array mode_kinds{&single_kind, &tour_kind,  &endless_kind,      &descent_kind,
                                       &dive_kind,   &daily_kind, &daily_descent_kind};

/// Those that New game and `--mode` offer.
std::vector<ModeKind const*> free_play_kinds();

/// A mode of one of those.
ModePtr new_mode(ModeKind const& kind, std::vector<Map> maps = {});

/// Throws a `UserError` for a puzzle.
ModePtr single_mode(Maze maze);

/// That of a replay or a score table. Throws `Damaged` if it is unknown.
Seating stored_seating(Json const& object);

/// The mode that a replay states. Throws a `UserError`.
ModePtr stored_mode(Json const& replay, std::vector<Map> maps);

} // namespace ghostreef
