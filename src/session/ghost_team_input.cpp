#include "ghostreef/session/ghost_team_input.hpp"

#include "ghostreef/game/hunt.hpp"

namespace ghostreef {
namespace {

/// In the next tick, in which the timers run down before it moves.
bool is_held_still(Life const& life, Ghost const& ghost) {
    return life.sonar > 1 || ghost.stun > 1;
}

} // namespace

std::optional<Choice> GhostTeamInput::choice_before_tick(State const& state, Level const& level) {
    if (!plays_next_tick(state, level)) {
        if (state.phase != Phase::ghost_eaten) *this = {};
        return std::nullopt;
    }
    Maze const& maze = level.maze(state);
    for (Ghost const& ghost : state.life.ghosts()) {
        std::optional<Choice> const& answered = answered_[ghost.slot];
        if (!can_be_steered(ghost) || !may_reach_centre(ghost) || is_steered(state.life, ghost)) {
            if (answered) forget(ghost.slot);
            continue;
        }
        Tile const tile = tile_of_choice(ghost, maze);
        if (answered && answered->tile == tile && answered->heading == ghost.heading) continue;
        // A quick ghost, or one that a fitting has turned round, is already near its next centre.
        if (answered) forget(ghost.slot);
        if (maze.onward_exits(tile, ghost.heading).size() < 2 || is_held_still(state.life, ghost))
            continue;
        // Against a current it cannot turn back, and chooses as usual.
        Ghost chooser = ghost;
        if (!maze.exits(tile).contains(opposite(ghost.heading))) chooser.must_reverse = false;
        Choice const choice = ghost_choice(state, level, chooser);
        if (choice.exits.size() > 1) return choice;
    }
    return std::nullopt;
}

void GhostTeamInput::obey(Choice const& choice, std::optional<Direction> way) {
    int const slot = choice.ghost.value_or(0);
    answered_[slot] = choice;
    orders_.set(slot, way && choice.exits.contains(*way) ? way : std::nullopt);
}

void GhostTeamInput::forget(int slot) {
    answered_[slot].reset();
    orders_.set(slot, std::nullopt);
}

} // namespace ghostreef
