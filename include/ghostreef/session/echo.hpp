#pragma once

#include "ghostreef/session/game_log.hpp"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ghostreef {

/// What games of one setup are compared by.
struct Performance {
    std::optional<std::int64_t> ticks{}; ///< Only a dive that is won has a time.
    std::int64_t score = 0;

    /// Any time beats none, and only without times does the score count.
    [[nodiscard]] bool beats(Performance other) const;

    friend bool operator==(Performance, Performance) = default;
};

Performance performance_of(GameRun const& run);

/// How far a game is ahead of an echo. Below 0 it is behind.
struct Lead {
    std::int64_t amount = 0;
    bool is_in_points = false; ///< Or else in ticks.

    friend bool operator==(Lead, Lead) = default;
};

/// The track of a recorded game, to be raced. It holds no `State`, so it can change no game.
class Echo {
public:
    /// It covers the game up to the timeline's present tick.
    explicit Echo(Timeline const& game);

    [[nodiscard]] Performance performance() const { return performance_; }

    /// Its submarines, `age` ticks after it began the level that `live` is in. None once it has
    /// left that level, or if it came there by another shaft.
    [[nodiscard]] std::span<Actor const> submarines(State const& live, std::int64_t age) const;

    /// For a game that has just done a quarter of its goal. None if the echo never did it there.
    [[nodiscard]] std::optional<Lead> split(GameRun const& live) const;

private:
    struct Split {
        std::int64_t ticks = 0;
        std::int64_t score = 0;
    };

    struct LevelTrack {
        int level = 1;
        Route route = 0;
        std::vector<Actor> track{};  ///< For each tick, one for each submarine.
        std::vector<Split> splits{}; ///< One for each quarter that was done.
    };

    void note(GameRun const& run);
    [[nodiscard]] LevelTrack const* track_beside(State const& live) const;

    std::vector<LevelTrack> levels_;
    Performance performance_;
};

/// How many whole quarters of the level's goal are done. The fourth is to clear it.
int quarters_done(GameRun const& run);

} // namespace ghostreef
