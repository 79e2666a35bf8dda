#include "two_player/hunters.hpp"

#include "ghostreef/game/hunt.hpp"
#include "two_player/escape_area.hpp"
#include "two_player/other_seat.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

// A person's pace. One that swapped in every tick could steer all the ghosts at once.
constexpr Ticks ticks_per_look_round = ticks_per_second;
constexpr Ticks ticks_per_swap = 10;

// By how much another ghost must be better placed: in a `HunterPlan`'s cost, or if it is frightened
// in steps from the diver.
constexpr int cost_worth_a_swap = 15;
constexpr int steps_worth_a_swap = 4;

Ghost const& steered_ghost(Life const& life) {
    return life.ghost_slots[life.ghost_control.slot.value_or(0)];
}

DirectionSet next_exits(Ghost const& ghost, Maze const& maze) {
    return maze.onward_exits(tile_of_choice(ghost, maze), ghost.heading);
}

/// The slot of the deadly ghost that can do most, or else of the one that is in most danger.
std::uint8_t best_placed(State const& state, Level const& level) {
    EscapeArea const escape_area{state, level};
    auto const rank = [&](Ghost const& ghost) {
        int const swaps = is_steered(state.life, ghost) ? 0 : 1;
        if (!can_be_steered(ghost)) return std::pair{2, 0};
        if (ghost.afraid)
            return std::pair{1, escape_area.divers_steps_to(ghost) + swaps * steps_worth_a_swap};
        return std::pair{0, escape_area.best_for(ghost).cost + swaps * cost_worth_a_swap};
    };
    std::vector<std::pair<int, int>> ranks;
    for (Ghost const& ghost : state.life.ghosts()) ranks.push_back(rank(ghost));
    return static_cast<std::uint8_t>(std::ranges::min_element(ranks) - ranks.begin());
}

} // namespace

Input RandomHunter::next_input(State const& state, Level const& level) {
    DirectionSet const exits = next_exits(steered_ghost(state.life), level.maze(state));
    return {.held = {exits[random_.below(exits.size())]}};
}

Input PursuingHunter::next_input(State const& state, Level const& level) {
    Ghost const& ghost = steered_ghost(state.life);
    Direction const towards = way_to_diver(state, level, ghost);
    if (!ghost.afraid) return {.held = {towards}};
    return {.held = {next_exits(ghost, level.maze(state)).avoiding(towards)[0]}};
}

Input CuttingHunter::next_input(State const& state, Level const& level) {
    Ghost const& ghost = steered_ghost(state.life);
    Input input{.swap = presses_swap(state, level)};
    bool const may_choose_now = distance_to_choice(ghost) < max_ghost_move &&
                                next_exits(ghost, level.maze(state)).size() > 1;
    if (may_choose_now) input.held = {EscapeArea{state, level}.best_for(ghost).exit};
    return input;
}

bool CuttingHunter::presses_swap(State const& state, Level const& level) {
    if (state.tick % ticks_per_look_round == 0) wanted_ = best_placed(state, level);
    auto const is_still_wanted = [&](Ghost const& ghost) {
        return wanted_ == ghost.slot && can_be_steered(ghost) && !is_steered(state.life, ghost);
    };
    if (std::ranges::none_of(state.life.ghosts(), is_still_wanted)) wanted_.reset();
    return wanted_ && state.tick % ticks_per_swap == 0;
}

} // namespace ghostreef
