#include "risk/reachable_tiles.hpp"

#include "ghostreef/game/hunt.hpp"
#include "progress.hpp"
#include "risk/risk.hpp"

namespace ghostreef {
namespace {

/// It fades fast: the more tiles a ghost can have reached, the less likely each is.
constexpr auto reach_risk = FadingRisk{/*percent=*/78};

// Less than a sure death costs, or one unlucky sample would make that the better choice.
constexpr auto touch_risk = FadingRisk{/*percent=*/96};
constexpr int ticks_in_touch = 3;
constexpr Units shortest_unsure_reach = 3 * tile_units;

bool turns_at_random_soon(Ghost const& ghost, Level const& level, Ticks beat) {
    if (ghost.house_state != HouseState::roaming || ghost.must_reverse) return false;
    if (ghost.mode == GhostMode::frightened) return true;
    return ghost.mood > 0 && ghost.mood <= beat &&
           level.character(ghost).scatter.kind == Target::Kind::random;
}

} // namespace

void ReachableTiles::grow(State const& state, Level const& level, Ticks beat) {
    if (state.life.sonar > 0) return;
    Maze const& maze = level.maze();
    Difficulty const& speeds = level.difficulty();
    for (Ghost const& ghost : state.life.ghosts()) {
        if (ghost.stun > 0) continue;
        Reach& reach = reachable_[ghost.slot];
        if (reach.origin == Footing::not_walkable) {
            if (!turns_at_random_soon(ghost, level, beat) && !is_steered(state.life, ghost))
                continue;
            reach = {maze.number(tile_of_choice(ghost, maze)), ghost.heading,
                     -distance_to_choice(ghost)};
        }
        Units const speed = ghost.afraid ? speeds.fright_ghost_speed : speeds.ghost_speed;
        reach.length += beat * (runs_along(ghost, maze) ? on_current(speed) : speed);
    }
}

Worth ReachableTiles::risk(State const& state, Level const& level, Distances& distances) const {
    int const player = level.maze().number(state.life.player.tile());
    Worth risk = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        Reach const& reach = reachable_[ghost.slot];
        if (reach.origin == Footing::not_walkable || ghost.afraid || ghost.stun > 0) continue;
        // Where ghosts are only points, this cost keeps it from gambling on a catch. A hunt needs
        // them, and so does a diver against the clock.
        if (ghost.mode == GhostMode::eaten && (goal_is_ghosts(level) || state.has_hunter()))
            continue;
        int const steps = distances.ghost_steps(reach.origin, reach.heading, player);
        bool const within_a_tile = (steps - 1) * tile_units <= reach.length;
        if (within_a_tile) risk += reach_risk.after(reach.length / tile_units);
    }
    return risk;
}

std::optional<Worth> ReachableTiles::cost_of_touching(Ghost const& ghost) const {
    Units const length = reachable_[ghost.slot].length;
    if (length < shortest_unsure_reach) return std::nullopt;
    return touch_risk.after(length / tile_units) / ticks_in_touch;
}

} // namespace ghostreef
