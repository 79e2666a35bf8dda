#include "ghostreef/view/hud/hud_details.hpp"

#include "ghostreef/game/long_ghost.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Only if there is no other way to meet the goal.
std::optional<Prey> prey_of(State const& state, Level const& level) {
    Goal const goal = level.maze().map.goal;
    std::span const ghosts = state.life.ghosts();
    auto const can_burst = [&](Ghost const& ghost) { return level.character(ghost).fears_flare; };
    if (goal.kind != Goal::Kind::ghosts || goal.count != 1 ||
        std::ranges::count_if(ghosts, can_burst) != 1)
        return std::nullopt;
    Ghost const& ghost = *std::ranges::find_if(ghosts, can_burst);
    Character const& character = level.character(ghost);
    if (character.length == 0) return std::nullopt;
    return Prey{ghost.mode == GhostMode::eaten ? 0 : pieces_left(level, ghost),
                phase_of(level, ghost).length, ghost.body.phase + 1,
                static_cast<int>(character.later_phases.size()) + 1};
}

} // namespace

HudDetails hud_details_of(State const& state, Level const& level, FittingPulses const& pulses) {
    HudDetails details{.shape = level.gear().shape(),
                       .prey = prey_of(state, level),
                       .last_dot_pays = level.rules().points.last_dot > 0};
    std::span const fittings = level.gear().fittings();
    for (std::size_t slot = 0; slot < fittings.size(); ++slot) {
        Fitting const& fitting = *fittings[slot];
        int const cost = fitting.action ? fitting.action->cost : 0;
        ShownFitting const shown{fitting.look, pulses[slot],
                                 state.life.rests[slot] == 0 && state.life.lamp.step() >= cost};
        if (&fitting == level.gear().tool()) {
            details.tool = shown;
        } else if (!fitting.shape) { // The hulls show that one.
            details.passives.push_back(shown);
        }
    }
    return details;
}

} // namespace ghostreef
