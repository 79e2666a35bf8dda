#include "risk/reachable_tiles.hpp"

#include "ghostreef/game/hunt.hpp"
#include "progress.hpp"
#include "risk/risk.hpp"

namespace ghostreef {
namespace {

/// It fades fast, because the further it reaches, the less of it holds the ghost.
constexpr int reach_fading = 78;
constexpr auto reach_risk = FadingRisk{reach_fading};

// Dear, but less so than a sure death, which one unlucky throw must not make the better choice.
constexpr int touch_fading = 96;
constexpr auto touch_risk = FadingRisk{touch_fading};
constexpr int ticks_in_touch = 3;
constexpr Units shortest_doubt = 3 * tile_units;

bool throws_dice_soon(Ghost const& ghost, Level const& level, Ticks beat) {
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
        Reach& reach = reachable_[ghost.slot];
        if (reach.origin == Footing::not_walkable) {
            if (!throws_dice_soon(ghost, level, beat) && !is_steered(state.life, ghost)) continue;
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
        if (reach.origin == Footing::not_walkable || ghost.afraid) continue;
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
    if (length < shortest_doubt) return std::nullopt;
    return touch_risk.after(length / tile_units) / ticks_in_touch;
}

} // namespace ghostreef
