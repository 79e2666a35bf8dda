#pragma once

#include "ghostreef/session/game_run.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ghostreef {

inline constexpr Ticks ticks_between_hashes = 3 * ticks_per_second;

/// Its presses, its swap and its lamp are for its own tick alone; the rest holds until the next
/// change.
struct InputChange {
    std::int64_t tick = 1;
    Input input;

    friend bool operator==(InputChange const&, InputChange const&) = default;
};

/// The game's generator was given a new seed before this tick, as only a program can ask.
struct Reseed {
    std::int64_t tick = 1;
    std::uint64_t seed = 0;

    friend bool operator==(Reseed, Reseed) = default;
};

/// With its setup, all that it takes to play a game again and to know that it went the same way.
struct Recording {
    std::int64_t ticks = 0;
    std::vector<InputChange> inputs;
    std::vector<std::string> hashes; ///< Of the state, every `ticks_between_hashes`.
    std::string last_hash;
    std::vector<InputChange> second_inputs{}; ///< Those of the second seat.
    std::vector<Reseed> reseeds{};            ///< By rising tick.

    [[nodiscard]] Input input_at(std::int64_t tick, int seat = 0) const;

    /// At any tick.
    [[nodiscard]] bool has_invincible() const;

    /// Whether a program has steered its ghosts or set its chance, which no keys can do.
    [[nodiscard]] bool has_orders_or_reseeds() const;

    /// Adds the inputs of one more tick.
    void append(Input const& first, Input const& second = {});

    /// Forgets all after `tick`.
    void cut(std::int64_t tick);

    friend bool operator==(Recording const&, Recording const&) = default;
};

/// Plays the run's next tick as the recording has it.
Events play_recorded_tick(GameRun& run, Recording const& recording);

} // namespace ghostreef
