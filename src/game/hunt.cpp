#include "ghostreef/game/hunt.hpp"

#include "ghostreef/game/step.hpp"

namespace ghostreef {

std::optional<std::uint8_t> next_to_steer(Life const& life) {
    int const first = life.ghost_control.slot ? *life.ghost_control.slot + 1 : 0;
    for (int skipped = 0; skipped < life.ghost_count; ++skipped) {
        Ghost const& ghost = life.ghost_slots[(first + skipped) % life.ghost_count];
        if (can_be_steered(ghost) && life.ghost_control.slot != ghost.slot) return ghost.slot;
    }
    return std::nullopt;
}

State change_sides(State const& half_time, Level const& first_level, std::uint64_t seed) {
    State state = new_game(first_level, seed, half_time.seating);
    state.tick = half_time.tick;
    state.diver = 1;
    state.first_half_score = half_time.score;
    state.first_half_level = half_time.level;
    return state;
}

std::array<std::int64_t, most_seats> hunt_scores(State const& state) {
    if (state.diver == 0) return {state.score, 0};
    return {state.first_half_score, state.score};
}

std::optional<int> hunt_winner(State const& state) {
    if (state.diver == 0) return std::nullopt;
    if (state.score > state.first_half_score) return 1;
    if (state.score < state.first_half_score && state.phase == Phase::game_over) return 0;
    return std::nullopt;
}

} // namespace ghostreef
