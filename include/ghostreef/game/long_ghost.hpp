#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <array>

namespace ghostreef {

// A ghost with a length drags a body along the tiles that its head has passed. It never turns back.

/// For which one that has grown again lies stunned, so that whoever bit it can get clear.
inline constexpr Ticks regrowing_length = 2 * ticks_per_second;

/// Its length, speed and target in the phase that it has reached.
inline GhostPhase phase_of(Level const& level, Ghost const& ghost) {
    Character const& character = level.character(ghost);
    if (ghost.body.phase > 0) return character.later_phases[ghost.body.phase - 1];
    return {character.length, character.speed_percent, character.chase};
}

/// The bites that are left in this phase. Only with none can the head be eaten.
inline int pieces_left(Level const& level, Ghost const& ghost) {
    return phase_of(level, ghost).length - ghost.body.bitten;
}

/// The tiles that a body lies on, from the neck to the tail. Most ghosts have none.
class BodyTiles {
public:
    BodyTiles(Level const& level, Ghost const& ghost);

    [[nodiscard]] Tile const* begin() const { return tiles_.data(); }
    [[nodiscard]] Tile const* end() const { return tiles_.data() + size_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Tile tail() const { return tiles_[size_ - 1]; }

private:
    std::array<Tile, max_ghost_length> tiles_;
    int size_ = 0;
};

/// Whether its body, apart from its head, lies on that tile.
bool body_covers(Level const& level, Ghost const& ghost, Tile tile);

/// For a long ghost that is on a centre, and has not yet chosen its way on.
void extend_body(Ghost& ghost, Maze const& maze);

} // namespace ghostreef
