#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <optional>

namespace ghostreef {

/// Where a ghost wants to go, and how it finds the way.
struct Aim {
    std::optional<Tile> target; ///< Without one it turns at random.
    Steering steering = Steering::table;
    bool obeys_no_up = false;
};

/// Which of its row's targets holds now, for a ghost that scatters or chases.
Target target_of(State const& state, Level const& level, Ghost const& ghost);

Aim aim_of(State const& state, Level const& level, Ghost const& ghost);

/// The exits that a ghost with this aim may take, having arrived at `tile` moving `heading`.
DirectionSet allowed_exits(Maze const& maze, Aim const& aim, Tile tile, Direction heading);

/// Of `exits`, the one that leads best to `target`. Ties go up, left, down, right. Towards a
/// target that no steps lead to, any steering goes by the straight line.
Direction best_exit(Board const& board, Steering steering, Tile tile, DirectionSet exits,
                    Tile target);

} // namespace ghostreef
