#include "ghostreef/session/ghost_team_input.hpp"

#include "ghostreef/game/hunt.hpp"

namespace ghostreef {

std::optional<Choice> GhostTeamInput::choice_before_tick(State const& state, Level const& level) {
    if (!plays_next_tick(state, level)) {
        if (state.phase != Phase::ghost_eaten) *this = {};
        return std::nullopt;
    }
    for (Ghost const& ghost : state.life.ghosts()) {
        if (!can_be_steered(ghost) || !may_reach_centre(ghost)) {
            answered_.reset(ghost.slot);
            orders_.set(ghost.slot, std::nullopt);
        } else if (!answered_[ghost.slot]) {
            Choice const choice = ghost_choice(state, level, ghost);
            if (choice.exits.size() > 1) return choice;
        }
    }
    return std::nullopt;
}

void GhostTeamInput::obey(Choice const& choice, std::optional<Direction> way) {
    int const slot = choice.ghost.value_or(0);
    answered_.set(slot);
    orders_.set(slot, way && choice.exits.contains(*way) ? way : std::nullopt);
}

} // namespace ghostreef
