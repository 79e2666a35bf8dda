#pragma once

#include "ghostreef/lab/observation.hpp"
#include "ghostreef/lab/thread_team.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ghostreef {

/// The game that a seed plays, where there are several to choose from.
TurnGame const& start_for(std::span<TurnGame const> starts, std::uint64_t seed);

/// Of the turn just played: pearls, salvage, ghosts, death, and `TurnGame::ending_bonus`.
using Rewards = std::array<double, 5>;
Rewards take_rewards(TurnGame& game, double death_penalty);

/// Many games for one seat, each of which takes a turn at every step. One that has ended begins
/// afresh at the next. What they do does not depend on the threads.
class Batch {
public:
    struct Options {
        int size = 1;
        int threads = 1;
        int actions = button_action;
        double death_penalty = 0;
        std::optional<std::int64_t> most_steps{};
    };

    /// Where a step puts its results. Each has a value for each game, unless it says otherwise.
    struct Results {
        std::byte* observations;
        std::int8_t* masks;   ///< `Options::actions` for each game.
        std::int64_t* counts; ///< Rows of score, lives, level and tick.
        double* rewards;      ///< Rows as in `Rewards`, and then their sum.
        bool* flags;          ///< Rows of terminated, truncated, and whether it took a turn.
    };

    Batch(std::vector<TurnGame> starts, Observer observer, Options options);

    [[nodiscard]] Options const& options() const { return options_; }
    [[nodiscard]] Observer const& observer() const { return observer_; }
    [[nodiscard]] TurnGame const& game(int index) const { return slots_[index].game; }

    /// Starts the games that `wanted` marks. A seed also decides the later games in its place.
    /// These first ones begin as one of `starts`.
    void reset(std::span<std::uint64_t const> seeds, std::span<bool const> wanted,
               std::span<TurnGame const> starts, Results const& out, Poll poll = nullptr);

    /// After an exception from either, the games are at different steps.
    void step(std::span<std::int64_t const> actions, Results const& out, Poll poll = nullptr);

private:
    struct alignas(64) Slot {
        TurnGame game;
        Random seeds{};
        std::int64_t steps = 0;
        bool has_ended = true;
    };

    template <class Work>
    void for_each_game(Poll poll, Work const& work);
    void report(int index, bool took_turn, Results const& out);

    std::vector<TurnGame> starts_;
    Observer observer_;
    Options options_;
    std::vector<Slot> slots_;
    ThreadTeam team_;
};

} // namespace ghostreef
