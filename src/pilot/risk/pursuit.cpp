#include "risk/pursuit.hpp"

#include "ghostreef/game/temper.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr Worth safe_lead = Worth{10} * tile_units;

/// By the ghost's own steps.
Worth lead_over(Ghost const& ghost, Player const& player, Maze const& maze, Distances& distances) {
    Worth const steps =
        distances.ghost_steps(maze.number(tile_of_choice(ghost, maze)), ghost.heading,
                              maze.number(tile_of_choice(player, maze)));
    return steps * tile_units + distance_to_choice(ghost) - distance_to_choice(player);
}

} // namespace

Worth pursuit(State const& state, Level const& level, Distances& distances) {
    Worth sum = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        if (ghost.house_state != HouseState::roaming || !ghost.is_deadly()) continue;
        if (!is_roused(state, level, ghost)) continue;
        Worth const lead = lead_over(ghost, state.life.player, level.maze(), distances);
        Worth const lack = std::clamp<Worth>(safe_lead - lead, 0, safe_lead);
        // By its cube, since the last tiles of a lead are the dear ones.
        sum += dot_worth * lack / safe_lead * lack / safe_lead * lack / safe_lead;
    }
    return sum;
}

bool awaits_frenzy(State const& state, Level const& level) {
    auto const can_frenzy = [&](Ghost const& ghost) {
        return level.character(ghost).temper.cause == Temper::Cause::few_dots;
    };
    Frenzy const worst = level.difficulty().frenzy.back();
    return state.dots_left > worst.dots && worst.speed >= level.difficulty().player_speed &&
           std::ranges::any_of(state.life.ghosts(), can_frenzy);
}

} // namespace ghostreef
