#pragma once

#include "ghostreef/game/coast.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/session/setup.hpp"

namespace ghostreef {

/// One whole game from level to level, for the window and the command line alike.
class GameRun {
public:
    explicit GameRun(GameSetup setup);

    /// Another game like this one.
    void restart(std::uint64_t seed);

    /// Plays one tick. At the half-time of a Hunt, that is the first of the second half.
    Events advance(Input const& first, Input const& second = {});

    /// See `coast`.
    Ticks skip_quiet_ticks(Input const& first, Ticks most) {
        return coast(state_, level_, first, most);
    }

    void reseed(std::uint64_t seed) { state_.random = {seed}; }

    /// Goes back or forward to a state of this same game.
    void restore(State const& state);

    [[nodiscard]] GameSetup const& setup() const { return *setup_; }
    [[nodiscard]] Level const& level() const { return level_; }
    [[nodiscard]] State const& state() const { return state_; }

    /// A game is won as soon as its last level is cleared or it has surfaced, and over after the
    /// pause that follows.
    [[nodiscard]] bool is_won() const { return state_.phase == Phase::cleared && !next_level(); }
    [[nodiscard]] bool is_over() const {
        return (state_.phase == Phase::game_over && !is_half_time(state_)) ||
               (is_won() && level_is_over(state_, level_));
    }

    [[nodiscard]] std::int64_t final_score() const {
        return setup_->mode->final_score(state_, level_);
    }

    /// In a Hunt, that of the better half.
    [[nodiscard]] std::int64_t best_score() const {
        return std::max(final_score(), state_.first_half_score);
    }

    /// None unless it is a dive that is won.
    [[nodiscard]] Stars stars() const;

private:
    [[nodiscard]] std::optional<int> next_level() const {
        return setup_->mode->level_after(state_, level_);
    }

    void start();

    std::shared_ptr<GameSetup const> setup_; ///< Shared, so that a copy is quick.
    Level level_;
    State state_;
};

} // namespace ghostreef
