#include "risk/ghost_hypotheses.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "risk/risk.hpp"
#include "search/moves.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr auto hypothesis_risk = FadingRisk{/*percent=*/94};

} // namespace

void GhostHypotheses::watch(State const& state, Level const& level) {
    for (Ghost const& ghost : state.life.ghosts()) {
        if (ghost.mood != 1 || stand_in_for(ghost) || ghost.house_state != HouseState::roaming ||
            level.character(ghost).temper.cause != Temper::Cause::bait) {
            continue;
        }
        int const places = static_cast<int>(level.maze().baits.size());
        int const wanted = std::min(places - 1, bait_guesses);
        bool const next_bait_is_certain = places <= 2;
        if (next_bait_is_certain || count_ + wanted > most_hypotheses) continue;

        for (int i = 1; i <= wanted; ++i) {
            stands_for_[count_] = {};
            for (int guess = i - 1; guess < bait_guesses; guess += wanted) {
                stands_for_[count_].set(guess);
            }
            Ghost& copy = ghosts_[count_++] = ghost;
            calm_down(copy, (ghost.bait + i) % places, state.life, level);
        }
        replaced_.set(ghost.slot);
        copied_at_[ghost.slot] = state.tick;
    }
}

Worth GhostHypotheses::walk(State& state, Level const& level) {
    if (count_ == 0) return 0;
    std::span const out = std::span{ghosts_}.first(count_);
    int const places = static_cast<int>(level.maze().baits.size());
    for (Ghost& ghost : out) {
        // The bait after next is so far off that any guess will do.
        if (count_down(ghost.mood)) calm_down(ghost, (ghost.bait + 2) % places, state.life, level);
    }
    move_ghosts(state, level, out);

    Worth risk = 0;
    for (int i = count_ - 1; i >= 0; --i) {
        if (!in_contact(ghosts_[i].position, state.life.player.position, level.maze())) continue;
        auto const age = static_cast<Ticks>(state.tick - copied_at_[ghosts_[i].slot]);
        // The odds of each are a third or a half.
        risk += hypothesis_risk.after((age + 1) / beat_length(level)) / 2;
        fatal_ |= stands_for_[i];
        ghosts_[i] = ghosts_[--count_];
        stands_for_[i] = stands_for_[count_];
    }
    return risk;
}

Futures GhostHypotheses::fatal_futures() const {
    Futures futures;
    for (int guess = 0; guess < bait_guesses; ++guess) {
        if (fatal_[guess]) futures = futures | Futures::with_bait(guess);
    }
    return futures;
}

} // namespace ghostreef
