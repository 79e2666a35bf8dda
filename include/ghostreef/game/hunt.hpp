#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace ghostreef {

// In a Hunt the diver has the submarine and the hunter steers a ghost. Each half is a game of its
// own, which ends with the diver's last life or when its time is up.

/// In ticks of play. Without a limit, a good diver could keep the other waiting for an hour.
inline constexpr Ticks half_length = 180 * ticks_per_second;

constexpr Ticks time_left_in_half(State const& state) {
    return half_length - state.half_age;
}

/// A ghost in the house, or on its way there, goes by itself.
constexpr bool can_be_steered(Ghost const& ghost) {
    return ghost.house_state == HouseState::roaming && ghost.mode != GhostMode::eaten;
}

constexpr bool is_steered(Life const& life, Ghost const& ghost) {
    return life.ghost_control.slot == ghost.slot && can_be_steered(ghost);
}

/// The slot of the ghost that a swap would give the hunter: the next in the line-up that is free.
std::optional<std::uint8_t> next_to_steer(Life const& life);

constexpr bool is_half_time(State const& state) {
    return state.has_hunter() && state.diver == 0 && state.phase == Phase::game_over;
}

/// The seat that has the submarine in the next tick.
constexpr int coming_diver(State const& state) {
    return is_half_time(state) ? 1 : state.diver;
}

/// The start of the second half. Given the level and seed of the first, both divers meet the same.
State change_sides(State const& half_time, Level const& first_level, std::uint64_t seed);

/// By seat, as they stand.
std::array<std::int64_t, most_seats> hunt_scores(State const& state);

/// The seat with the higher score. None for a draw, or while the second diver can still catch up.
std::optional<int> hunt_winner(State const& state);

} // namespace ghostreef
