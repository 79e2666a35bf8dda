#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <optional>

namespace ghostreef {

/// How many tiles, of at most `longest`, a stun lights in a straight line as the gates stand.
int stun_reach(State const& state, Maze const& maze, Tile from, Direction way, int longest);

/// Where a drill would bring the submarine: of the lanes behind a wall at most `thickness` tiles
/// thick, the one that is furthest from danger.
std::optional<Tile> drill_landing(State const& state, Level const& level, Player const& submarine,
                                  int thickness);

/// Whether the ghosts pass through it: under a shield, or hidden in kelp.
inline bool is_sheltered(Player const& submarine, Level const& level) {
    return submarine.shield > 0 || (level.gear().traits().hides_in_kelp &&
                                    level.maze().map.cells[submarine.tile()] == Cell::tunnel);
}

/// Whether a submarine's wake slows this ghost.
bool is_in_wake(State const& state, Level const& level, Ghost const& ghost);

/// Does what an action says. Returns false, and changes nothing, if a drill finds no way.
bool take_effect(State& state, Level const& level, Action const& action, Player& submarine);

} // namespace ghostreef
