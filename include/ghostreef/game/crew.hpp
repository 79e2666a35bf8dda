#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

namespace ghostreef {

/// How long a caught submarine of a crew can wait for the other.
inline constexpr Ticks rescue_ticks = 10 * ticks_per_second;

constexpr int submarine_count(State const& state) {
    return state.has_mate() ? 2 : 1;
}

/// The seat of the submarine that a roaming ghost hunts: of those under way, the one that is fewer
/// steps from it. A tie goes by their places, so that neither seat is the worse one.
int hunted_seat(State const& state, Level const& level, Ghost const& ghost);

/// The submarine that a lost life is laid to: the one that was caught last.
inline Player const& last_caught(Life const& life) {
    return life.mate.disabled > life.player.disabled ? life.mate : life.player;
}

} // namespace ghostreef
