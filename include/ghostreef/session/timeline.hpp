#pragma once

#include "ghostreef/session/game_run.hpp"
#include "ghostreef/session/recording.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace ghostreef {

class Timeline;

/// Is told of each tick that is played again, and returns whether to go on.
using TickWatcher = std::function<bool(Timeline const&, Events const&)>;

/// A game that is recorded as it is played, and can be wound to any of its ticks.
class Timeline {
public:
    /// Stands at the start of the recording.
    explicit Timeline(GameSetup setup, Recording recording = {});

    [[nodiscard]] GameRun const& run() const { return run_; }
    [[nodiscard]] std::int64_t tick() const { return run_.state().tick; }
    [[nodiscard]] std::int64_t length() const { return recording_.ticks; }
    [[nodiscard]] bool at_end() const { return tick() == length() || run_.is_over(); }

    /// The first seat's, in the tick that was played last.
    [[nodiscard]] Input last_input() const { return recording_.input_at(tick()); }

    /// Plays a new tick, in place of any that were recorded from here on.
    /// With `seed`, the generator is first given that.
    Events play(Input const& first, Input const& second = {},
                std::optional<std::uint64_t> seed = {});

    /// Plays the next recorded tick.
    Events replay();

    void seek(std::int64_t target);

    /// Plays to the end, or to the first tick at which a hash shows that the game has gone another
    /// way than was recorded. Returns that tick, and none if `watch` stops it before: another
    /// call then goes on.
    std::optional<std::int64_t> verify(TickWatcher const& watch = {});

    /// The game up to the present tick.
    [[nodiscard]] Recording recording() const;

private:
    /// Plays the next tick as the recording has it.
    Events advance();

    GameRun run_;
    Recording recording_;
    std::vector<State> snapshots_; ///< Where a seek starts from.
};

} // namespace ghostreef
