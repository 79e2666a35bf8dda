#include "ghostreef/game/near_miss.hpp"

#include "ghostreef/game/crew.hpp"

#include <algorithm>

namespace ghostreef {

bool is_near(Ghost const& ghost, Position submarine, Maze const& maze) {
    return ghost.house_state == HouseState::roaming &&
           way_between(submarine, ghost.position, maze) < near_miss_gap;
}

bool is_under_way(State const& state, int index) {
    return (state.phase == Phase::play || state.phase == Phase::ghost_eaten) &&
           index < submarine_count(state) && state.life.submarine(index).disabled == 0;
}

bool is_threatened(State const& state, Level const& level, int index) {
    Position const submarine = state.life.submarine(index).position;
    return is_under_way(state, index) &&
           std::ranges::any_of(state.life.ghosts(), [&](Ghost const& ghost) {
               return ghost.is_deadly() && is_near(ghost, submarine, level.maze());
           });
}

} // namespace ghostreef
